# Small thefts that are not for gain. Each scene says what sort of person to look for, each culprit has a reason of their
# own, and each confession leaves a choice that the others do not. One is staged for a player who has solved the last.

items:
  - {item_id: kept_tallies, name: a bundle of tally sticks, value: 1, description: "A notch for every penny owed."}
  - {item_id: kept_glove, name: an odd glove, value: 1, description: "Darned at the thumb, and lately folded with great care."}
  - {item_id: kept_gin, name: a stone bottle, value: 2, description: "It is marked LINIMENT, and smells of juniper."}
  - {item_id: kept_bacon, name: a flitch of bacon, value: 4, description: "It was meant to last until spring."}
  - {item_id: kept_rosette, name: a prize rosette, value: 1, description: "First in its class, in a year with few entries."}

schemes:
  - scheme_id: burn_tallies
    aim: Burn the tallies that {target} keeps
    category: protect
    weight: 0.3
    apart_days: 6
    if:
      - believes: {subject: self, predicate: owes, object: any target}
      - &at_large {not: {any: [{is_guard: self}, {office: self}, {var: self.reformed}, {case: self}, {loot: any goods}]}}
      - not: {any: [{tag: pious}, {tag: dutiful}]}
      - &a_neighbour {person: target, housemate: false, autonomous: true}
      - &no_officer {not: {any: [{is_guard: target}, {office: target}]}}
    steps:
      - &break_in
        at: home
        of: target
        empty: true
        minutes: 25
        doing: feeling along a shelf
        do:
          - {burgle: target, goods: [kept_tallies]}
          - {sign: "A money box stands open here with every coin in it. The nail above it is bare, and there is a fresh heap of notched cinders.", hours: 72}
          - &leave_no_goods {if: [{loot: any goods}], do: [{remove: goods}]}

  - scheme_id: take_keepsake
    aim: Have something that belongs to {target}
    category: social
    weight: 0.3
    apart_days: 6
    if:
      - believes: {subject: self, predicate: loves, object: any target}
      - *at_large
      - not: {kin: target}
      - *a_neighbour
      - *no_officer
    steps:
      - <<: *break_in
        doing: standing quite still, holding something
        do:
          - {burgle: target, goods: [kept_glove]}
          - {sign: "A purse lies here in plain sight, untouched. Somebody has smoothed the pillow, and begun to leave a flower on it, and thought better: the stalk is on the floor.", hours: 72}

  - scheme_id: hide_bottle
    aim: Keep {target} from the bottle
    category: protect
    weight: 0.3
    apart_days: 6
    if:
      - *at_large
      - {relationship: any target, minimum: 40}
      - {person: target, autonomous: true}
      - not: {any: [{tag: pious, who: target}, {tag: dutiful, who: target}]}
      - *no_officer
    steps:
      - <<: *break_in
        doing: reaching up behind a beam
        do:
          - {burgle: target, goods: [kept_gin]}
          - {sign: "Nothing here has been ransacked: somebody went straight to the one loose board. Then they rinsed a mug, and stood it upside down to dry.", hours: 72}

  - scheme_id: raid_larder
    aim: Get a meal from the larder of {target}
    category: acquire
    weight: 0.3
    apart_days: 6
    if:
      - any: [{person: self, dismissed: true}, {person: self, means_at_most: 12, married: false}]
      - *at_large
      # With the goods gone and no grudge, there would be no second ground on which to press one who holds out.
      - &gives_way {not: {any: [{tag: light_fingered}, {tag: vengeful}, {tag: cowardly}, {tag: greedy}, {tag: ambitious}, {tag: lazy}]}}
      - {person: any target, housemate: false, autonomous: true, means: 25}
      - *no_officer
    steps:
      - <<: *break_in
        doing: eating, very fast
        do:
          - {burgle: target, goods: [kept_bacon]}
          - {sign: "A hook hangs empty here. On the floor is a rind, gnawed raw, and on the shelf somebody has left a bent farthing and two buttons.", hours: 72}
          - *leave_no_goods

  - scheme_id: pay_out
    aim: Pay {target} out, for the sake of {friend}
    category: revenge
    weight: 0.3
    apart_days: 6
    if:
      - *at_large
      - *gives_way
      - not: {any: [{tag: pious}, {tag: kindly}]}
      - {relationship: any friend, minimum: 40}
      - {person: friend}
      - {relationship: any target, who: friend, maximum: -30}
      - not: {any: [{kin: target}, {same: [target, self]}, {relationship: target, minimum: 20}]}
      - *a_neighbour
      - *no_officer
    steps:
      - <<: *break_in
        doing: chalking something on a wall
        do:
          - {burgle: target, goods: [kept_rosette]}
          - {sign: "There is a clean patch on the wall here, the shape of a rosette. Under it is chalked: \"That is for {friend}, who is too good to do it.\"", hours: 72}
          - *leave_no_goods

quests:
  - quest_id: find_tallies
    task: find out who {deed}
    coins: 16
    errand:
      weight: 13
      staged_by: burn_tallies
      if:
        - believes: {subject: someone, predicate: stole, object: kept_tallies, victim: self, place: any scene}
        - &unsolved {all: [{story: 1000, current: true}, {not: {any: [{blames: any culprit}, {watch_names: any culprit}]}}]}
      sign: has been robbed by somebody who left the money
      plea: "My tallies are gone, {player}, and every coin left in the box. Not a notch to show what I'm owed. What sort of thief leaves the money?"
      do: [{confide: player}, {stir: false_alibi}]
    steps:
      - text: "'go to {scene}', look about you and 'investigate'. Who is the better off for it? Others may know what {self} is owed."
        hints: &hints
          - if: &made_good [{blames: any culprit, who: player}, {paid_for: true}, {not: {blames: any named}}]
            text: "{culprit} has made it good. 'find {self}', and 'talk {self}'; you need not give the name."
          - if: [{blames: any culprit, who: player}, {no_news: culprit}]
            text: "{culprit} was named before you had it. Show that it was somebody else, or 'abandon' it."
          - if: &has_a_name [{blames: any culprit, who: player}, {not: {no_news: culprit}}]
            text: You have a name, {culprit}. Now 'find {self}', and 'talk {self}'.
        talks: &naming
          - to: self
            if: *made_good
            do:
              - say: Somebody has been trying to put it right, {player}. Am I to know who?
              - choose:
                  - {text: "No. Let it be.", do: [{set: {player.kept_name_back: 1}}]}
                  - text: It was {culprit}. (Break your word.)
                    do: [{feel: {to: player, friendliness: -100, trust: -100, lasting: true}, who: culprit}, {pass_on: self}]
          - to: self
            if: *has_a_name
            do:
              - say: You have found something. I'm not sure now that I want it.
              - choose: [{text: "It was {culprit}.", do: [{pass_on: self}]}, {text: Not yet.}]
          - to: self
            do:
              - say: It isn't the worth of it. It's not knowing why.
              - show: Find who fits the traces, 'question' them and whoever saw them, and compare in 'journal {entry}'.
        until: &named
          - present: self
          - any: [{var: player.kept_name_back}, {all: [{blames: any culprit}, {thanks_to: player}, {not: {no_news: culprit}}]}]
    fails: &forestalled [{watch_names: any culprit, convicted: true}, {no_news: culprit}]
    else: &too_late [{show: "The court got there first, so {self} has no more need of a name."}]
    do:
      - &forget {set: {player.kept_name_back: 0}}
      - if: [{blames: any named}]
        do:
          - say: "{culprit}. I'd have given another month, for the asking. Now I want it by Friday."
          - &resent {feel: {to: culprit, friendliness: -40, trust: -40, lasting: true}}
          - &credit {credit: player, for: found_out_for, bonus: 10}
          - &report {report: culprit, found_by: player}
          - sequel: "{self} keeps two sets of tallies now, and sleeps on one."
        else: [{say: "Then I shall take everybody's word for what they owe. That will be interesting."}]

  - quest_id: find_glove
    task: find out who {deed}
    coins: 14
    errand:
      weight: 12
      staged_by: take_keepsake
      if: [{believes: {subject: someone, predicate: stole, object: kept_glove, victim: self, place: any scene}}, *unsolved]
      sign: has lost one glove, and is oddly shaken by it
      plea: "One glove, {player}. Not the pair. Somebody stood by my bed, with my purse at their elbow, and took one darned glove. I'd sooner have been robbed."
      do: [{confide: player}]
    steps:
      - text: "'go to {scene}', look about you and 'investigate'. Who would prize it? Hear how each suspect speaks of {self}."
        hints: *hints
        talks: *naming
        until: *named
    fails: *forestalled
    else: *too_late
    do:
      - *forget
      - if: [{blames: any named}]
        do:
          - say: "{culprit}? But what would {culprit} want with my... Oh."
          - *credit
          - sequel: "{self} and {culprit} met in the lane, and both remarked on the weather twice."
        else: [{say: "It came back with the thumb darned better than I left it. No, don't tell me."}]

  - quest_id: find_bottle
    task: find out who {deed}
    coins: 14
    errand:
      weight: 12
      staged_by: hide_bottle
      if: [{believes: {subject: someone, predicate: stole, object: kept_gin, victim: self, place: any scene}}, *unsolved]
      sign: is very anxious about a bottle of liniment
      plea: "It's only liniment, {player}. A stone bottle. I keep it under a board, for the cool, and I need it by tonight. For my knee. Try my enemies."
      do: [{confide: player}]
    steps:
      - text: "'go to {scene}', look about you and 'investigate'. Would an enemy have known where to look?"
        hints: *hints
        talks: *naming
        until: *named
    fails: *forestalled
    else: *too_late
    do:
      - *forget
      - if: [{blames: any named}]
        do:
          - say: "{culprit}. Then {culprit} knows. How long has... There's nothing wrong with my knee, {player}."
          - *credit
          - sequel: "{self} has not spoken to {culprit} since. But the loose board has been nailed down."
        else: [{say: "Somebody who thinks that I'm better without it, I suppose. Damn them. Well, I can try one night."}]

  - quest_id: find_bacon
    task: find out who {deed}
    coins: 14
    errand:
      weight: 13
      staged_by: raid_larder
      if: [{believes: {subject: someone, predicate: stole, object: kept_bacon, victim: self, place: any scene}}, *unsolved]
      sign: has been paid for a winter's bacon in buttons
      plea: "A whole flitch, off my own hook, and they left me a farthing and two buttons. Buttons! I am being laughed at, {player}, and I want to know by whom."
      do: [{confide: player}]
    steps:
      - text: "'go to {scene}', look about you and 'investigate'. No search will find it now. Was it a joke, or all that they had?"
        hints: *hints
        talks: *naming
        until: *named
    fails: *forestalled
    else: *too_late
    do:
      - *forget
      - if: [{blames: any named}]
        do:
          - say: "{culprit}. And the buttons were off that coat, I suppose. Well, the law is the law. Don't look at me like that."
          - *credit
          - *report
          - sequel: "{self} has a new flitch on the hook, and says that it does not taste of much."
        else: [{say: "Then it was no joke. Take the buttons back to them, {player}. It's turning cold."}]

  - quest_id: find_rosette
    task: find out who {deed}
    coins: 16
    errand:
      weight: 13
      staged_by: pay_out
      if: [{believes: {subject: someone, predicate: stole, object: kept_rosette, victim: self, place: any scene}}, *unsolved]
      sign: has been left a message in chalk
      plea: "The only thing that I ever won, {player}, and they've chalked a name where it hung. I'd have that one in the stocks today, but who signs a burglary?"
      do: [{confide: player}, {stir: false_alibi}]
    steps:
      - text: "'go to {scene}', read the wall and 'investigate'. Do the traces fit the name? If not, who would do it for them?"
        hints: *hints
        talks: *naming
        until: *named
    fails: *forestalled
    else: *too_late
    do:
      - *forget
      - if: [{blames: any named}]
        do:
          - say: "{culprit}, in another's quarrel! I wonder who would go so far for me."
          - *resent
          - *credit
          - *report
          - sequel: "{self} has scrubbed off the chalk, and hung nothing in its place."
        else: [{say: "So somebody thinks that I had it coming, and is sorry anyway. I shall have to think about that."}]

confessions:
  - confession_id: burnt_the_tallies
    weight: 4
    if:
      - believes: {subject: self, predicate: stole, object: kept_tallies, victim: victim}
      - &still_quiet {not: {any: [{not: {alive: victim}}, {in_custody: self}, {watch_names: self}, {blames: self, who: victim}]}}
    do:
      - choose:
          - &turn_in
            text: Go to the watch, {self}, and tell them what you told me.
            if: [&is_here {present: player}]
            do:
              - {phrase: turned_in, private: true}
              - let_go: self
              - {swear: confess, found_by: player}
              - feel: {friendliness: -30, lasting: true}
          - text: Cut new tallies tonight, every notch, and hang them on the nail.
            if: [*is_here]
            do:
              - show: "\"Every notch,\" says {self}. \"I know them by heart. That's the joke.\""
              - make_good: 2
              - let_go: self
              - &spared {feel: {friendliness: 60, trust: 60, lasting: true}}
              - sequel: "{victim} has been over the new tallies twice, and finds that they come to a penny more than the old."
          - &wait {text: I have not made up my mind., do: [{notify: "When you have, 'confront {self}' again."}]}

  - confession_id: kept_the_glove
    weight: 4
    if: [{believes: {subject: self, predicate: stole, object: kept_glove, victim: victim}}, *still_quiet]
    do:
      - choose:
          - *turn_in
          - text: Put it back, and I never saw it.
            if: [*is_here]
            do:
              - show: "{self} nods, and asks whether tomorrow would do, and then says no, better today."
              - make_good: 1
              - let_go: self
              - *spared
              - sequel: "{victim} has both gloves on. {self} looks at the left one, and says good morning to it."
          - *wait

  - confession_id: hid_the_bottle
    weight: 4
    if: [{believes: {subject: self, predicate: stole, object: kept_gin, victim: victim}}, *still_quiet]
    do:
      - choose:
          - *turn_in
          - text: Fill it with water, put it back, and go and sit with {victim} of an evening.
            if: [*is_here]
            do:
              - show: "\"I'll be shouted at,\" says {self}. \"Well. I've been shouted at before.\""
              - make_good: 2
              - let_go: self
              - *spared
              - {feel: {to: self, friendliness: 20, lasting: true}, who: victim}
              - sequel: "{self} and {victim} have taken up draughts. {victim} loses, and has a steadier hand each time."
          - *wait

  - confession_id: ate_the_bacon
    weight: 4
    if: [{believes: {subject: self, predicate: stole, object: kept_bacon, victim: victim}}, *still_quiet]
    do:
      - choose:
          - *turn_in
          - text: Here are 6 coins. Pay for it, and eat on what is left.
            if: [*is_here, {coins: 6, who: player}]
            do:
              - {charge: 6, who: player}
              - show: "{self} counts them, and cannot get past four."
              - make_good: 4
              - let_go: self
              - feel: {friendliness: 90, trust: 90, lasting: true}
              - sequel: "Somebody has blacked your boots in the night. {self} has blacking under every nail, and knows nothing about it."
          - text: Work it off. Split some logs for {victim}, before anybody is up.
            if: [*is_here]
            do:
              - make_good: 0
              - show: "{self} nods, and takes in a belt that has no more holes."
              - let_go: self
              - *spared
              - sequel: "The woodpile grows by itself, {victim} says. {self} is thinner."
          - *wait

  - confession_id: took_the_rosette
    weight: 4
    if: [{believes: {subject: self, predicate: stole, object: kept_rosette, victim: victim}}, *still_quiet]
    do:
      - choose:
          - *turn_in
          - text: You have pointed the watch at your own friend. Pay for it, quickly.
            if: [*is_here]
            do:
              - show: "That had not occurred to {self}, and you watch it occur."
              - make_good: 8
              - let_go: self
              - *spared
              - sequel: "{victim} has been sent a home-made rosette. It says FRIST."
          - *wait

phrases:
  - occasion: why_burn_tallies
    lines: ["I could hear those sticks from my bed. I thought that if they were burnt I might sleep. But {victim} still knows, and so do I."]
  - occasion: why_take_keepsake
    lines: ["It still had the shape of the hand. I wasn't going to do anything with it. {victim} is not to know, {you}. I couldn't bear to be let down kindly."]
  - occasion: why_hide_bottle
    lines: ["Liniment, is that what you were told? It was a bottle a month, and now it's two a week. I've tried saying something. I'd sooner be a thief than help to carry {victim} to the churchyard."]
  - occasion: why_raid_larder
    lines: ["I'd had nothing since Sunday, and I could smell it from the lane. I left what I had. I know that it wasn't the price."]
  - occasion: why_pay_out
    lines: ["{victim} never did a thing to me. But I've had to watch what it does to a friend, who won't hit back. It's in the river, and I hope that it chokes a pike."]
