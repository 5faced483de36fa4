# Chapters three and four. Lying in the coffin, which is in the_coffin.yaml, serves if the parson is not to be found,
# and Lubin if the captain is not.

x-parts:
  dies: &dies {subject: player, predicate: dead_on_paper, happened: true}
  sure_of_death: &sure_of_death
    any:
      - {believes: {subject: player, predicate: dead_on_paper, at_least: 0.74}, who: parson}
      - {believes: {subject: player, predicate: died, at_least: 0.74, since_start: true}, who: parson}
  haunting: &haunting {all: [{present: parson, awake: true}, {carries: shroud, worn: true}]}
  break_the_news: &break_the_news
    - show: You are asked, in a sickroom voice, how you are feeling today.
    - choose:
        - text: Say that it is all over, and that somebody should run and tell the parson.
          do:
            - show: >-
                "But you're standing there." You explain that it takes some people that way. The news goes up Chapel Lane
                at a run, and has last words in it by the time that it arrives.
            - set: {player.late_death: hearsay}
        - text: Say that you are lingering.
  natural: &natural {subject: player, predicate: unmurdered, happened: true}
  sure_of_cause: &sure_of_cause {believes: {subject: player, predicate: unmurdered, at_least: 0.74}, who: captain}
  suspects: &suspects
    any: [{var: player.late_lie_bess}, {var: player.late_lie_mordecai}, {var: player.late_lie_prudence},
          {var: player.late_lie_agnes}, {var: player.late_lie_pim}, {var: player.late_threat}]

predicates:
  - predicate_id: dead_on_paper
    says: "{subject} {is} dead on paper, and bearing it very well"
    denies: "{subject} {is} not dead, even on paper"
    phrases: [is dead on paper, am dead on paper]
    object: none
    importance: 0.7
    ttl_seconds: 7200
  - predicate_id: unmurdered
    says: "{subject} had a natural end"
    denies: "{subject} had no natural end"
    phrases: [had a natural end]
    object: none
    importance: 0.3
    ttl_seconds: 3600

quests:
  - quest_id: late_3
    tale: The Late Lamented
    task: die, to the parson's satisfaction
    steps:
      - text: You have one night left. The Late Lamented goes on at 08:00.
        until: [{var: player.late, at_least: 3}]
      - text: >-
          The parson must be sure that you are dead on paper. 'find Elwy' and break it to him; or send a mourner; or let
          him meet you in the shroud from the crypt; or 'lie in coffin' at the Almshouse, where he calls after dinner.
        talks:
          - to: parson
            do:
              - show: '"They tell me that you are very near the end," says the parson. "Ought you to be up?"'
              - choose:
                  - text: Tell him that you passed away in the night. (A lie.)
                    do:
                      - {assert: {subject: player, predicate: dead_on_paper}, to: parson}
                      - if: [{not: *sure_of_death}]
                        do:
                          - show: >-
                              "I am so sorry. And I do not doubt you; you would know. But the bishop likes us to have it
                              from somebody who is not an interested party."
                  - text: Say that you would hate to go without telling the baker who meets in the crypt.
                    if:
                      - any:
                          - {believes: {subject: gate_guard, predicate: loves, object: baker_girl}, who: player}
                          - {believes: {subject: baker_girl, predicate: loves, object: gate_guard}, who: player}
                          - {believes: {subject: player, predicate: blackmailed, object: parson}, who: parson}
                    do:
                      - show: '"I have never before," says the parson, "written anybody down with pleasure."'
                      - {feel: {friendliness: -15}, who: parson}
                      - set: {player.late_death: threat, player.late_threat: 1}
                  - text: Say that you are lingering.
          - {to: chandler_wife, if: [{var: player.late_prudence}], do: *break_the_news}
          - {to: weaver, if: [{var: player.late_agnes}], do: *break_the_news}
          - {to: thief, if: [{var: player.late_pim}], do: *break_the_news}
        until: [{any: [{var: player.late_death}, *haunting, *sure_of_death]}]
        do:
          - if: [*haunting, {not: {var: player.late_death}}]
            do:
              - show: >-
                  You raise both arms, and moan your own name. Forty years he has preached the life to come, and it has
                  never once called. "Oh, thank heaven," says the parson. "Is it nice?" You say that it is draughty.
    do:
      - {learn: *dies, who: parson}
      - show: >-
          It goes into the register in his best hand. The bell is tolled. People take off their hats as you go by, and
          speak well of you, a little too loudly, as one does to foreigners.
      - show: >-
          There is no jelly with the next note. WELL DIED. BUT THE CAPTAIN HAS STOPPED THE FUNERAL. SHE SAYS THAT IT WAS
          VERY SUDDEN, AND SHE WANTS TO KNOW WHERE YOU WERE AT THE TIME.
      - wait: 1
      - start: late_4
      - show: Who murdered you?
      - wait_until: 8
      - set: {player.late: 4}
      - notify: "The Late Lamented, chapter 4 of 5, is ready: the deceased is asked to call at the guardhouse."

  - quest_id: late_4
    tale: The Late Lamented
    task: get yourself buried
    steps:
      - text: The captain is taking statements. The Late Lamented goes on at 08:00.
        until: [{var: player.late, at_least: 4}]
      - text: Captain Hale must be sure that you had a natural end. 'find Hale'; or for a witness, 'find Lubin'.
        talks:
          - to: captain
            do:
              - show: >-
                  "I can see that you're walking about," says Hale. "But the register's a sworn document, and you're one
                  person's word. So I have a sudden death, and I have to ask who gains."
              - {if: [{var: player.late_lie_bess}], do: [{show: '"Bess Marrow has confessed. Twice. She brought the dish."'}]}
              - if: [{var: player.late_lie_mordecai}]
                do: [{show: '"The sexton sent for half a ton of marble, two days before. I call that confident."'}]
              - {if: [{var: player.late_lie_prudence}], do: [{show: '"Mistress Grice has been pricing deer fences."'}]}
              - if: [{var: player.late_lie_agnes}]
                do: [{show: '"Agnes Twill says that she killed you with a look, and wants it written down."'}]
              - {if: [{var: player.late_lie_pim}], do: [{show: '"And there''s a next of kin, since Thursday, with a record."'}]}
              - {if: [{var: player.late_threat}], do: [{show: '"You''d also been leaning on people. That shortens a life."'}]}
              - {if: [{not: *suspects}], do: [{show: '"And nobody does. I don''t like it. It''s too clean."'}]}
              - choose:
                  - text: Tell her the entire truth.
                    do:
                      - if: [*suspects]
                        do:
                          - show: >-
                              She takes it all down, and lays it beside the others. "So you're a liar, and I have that
                              from you. You see my difficulty. Find me a witness."
                        else:
                          - show: >-
                              She goes through it twice, looking for the lie, and there is none. "That's the most
                              dishonest thing I ever heard," she says, "and I can't touch it. Natural causes."
                          - set: {player.late_inquest: truth}
                  - text: Say that you are the deceased's twin, and that it runs in the family. (A lie.)
                    do:
                      - show: >-
                          Her whole face clears. It is the first thing this week that has made sense. "Same name?" You
                          say that your mother could never tell you apart, and saw no point in trying.
                      - set: {player.late_inquest: twin, player.late_lie_hale: 1}
                  - text: Ask whether the inquest would go into what passes the night gate.
                    if: [{believes: {predicate: bribed, object: night_guard}, who: player}]
                    do:
                      - show: '"Natural causes," says Hale. "This time."'
                      - {feel: {friendliness: -15}, who: captain}
                      - set: {player.late_inquest: threat, player.late_threat: 1}
                  - text: Say that you have nothing to add, being dead.
          - to: watchman
            do:
              - show: '"I was sorry to hear," says Lubin. "You''re keeping well, considering. Is there anything I can do?"'
              - choose:
                  - text: Ask whether, on all his rounds, he saw anybody murder you.
                    do:
                      - show: >-
                          He gives it honest thought. "No," he says. "And I went by eleven times." He is so struck by
                          this that he swears to it, and it is the only eyewitness evidence in the case.
                      - set: {player.late_inquest: witness}
                  - text: Ask him to think of you sometimes.
        until: [{any: [{var: player.late_inquest}, *sure_of_cause]}]
        do: [{learn: *natural, who: captain}]
      - text: The body is released. 'go to the almshouse' and 'lie in coffin'; they can hardly start without you.
        until: [{var: player.late_buried}]
    do:
      - show: >-
          The lid goes on, and you listen through a knot-hole. The parson says that you were a stranger, and they took you
          in. Somebody in the Committee says that it was the other way about, and is hushed.
      - if: [{var: player.late_hammer}]
        do: [{show: 'Gunnar gives the address. "Weak," he says, and is too moved to go on.'}]
      - if: [{var: player.late_lie_bess}]
        do: [{show: "Bess announces that she will never sell another pie, and there is some cheering, quickly stifled."}]
      - if: [{var: player.late_lie_mordecai}]
        do: [{show: "There is a delay while a cart is unloaded. You count six separate thuds, each with wings."}]
      - if: [{var: player.late_lie_prudence}, {var: player.late_lie_agnes}]
        do:
          - show: >-
              Two veiled women reach the chief mourner's chair together. "I was the heir." "I was the CAUSE." You hear a
              friendship of thirty years go, and then a hat.
        else:
          - {if: [{var: player.late_lie_prudence}], do: [{show: "Prudence asks, between sobs, when the will is to be read."}]}
          - if: [{var: player.late_lie_agnes}]
            do: [{show: 'Agnes throws herself on the lid. "I would have," she whispers, down the knot-hole. "I WOULD have."'}]
      - {if: [{var: player.late_threat}], do: [{show: "Somebody asks whether it would not be safer with more nails."}]}
      - if: [{var: player.late_onion}]
        do: [{show: "Pim howls like a dog. You learn afterwards that he forgot the onion."}]
      - if: [{var: player.late_lie_pim}]
        do:
          - show: >-
              When the rest have gone in to the ham, somebody stays. Something is pushed through the knot-hole: half a pair
              of spectacles. "It's my best thing," says Pim. "I only had you two days."
      - show: >-
          In the dark, your elbow finds a catch. There is a fourth drawer, and it opens on the inside. You read it by the
          knot-hole. DEAR STRANGER. IF YOU ARE READING THIS, YOU ARE A FRAUD, AND I AM SO GLAD. I DID IT TWICE MYSELF.
          IT IS THE ONLY WAY TO HEAR WHAT THEY THINK OF YOU. THE FIFTY IS PAYABLE TO THE DECEASED, IN PERSON, ON THE
          PARSON'S CERTIFYING THAT YOU ARE ALIVE. THAT IS THE HARD PART. A. POTTLE.
      - wait: 1
      - start: late_5
      - show: You let yourself out. After all that, who is going to believe you?
      - wait_until: 8
      - set: {player.late: 5}
      - notify: "The Late Lamented, the last chapter, is ready: it is time that you got up."
