# How a player wins votes besides by errands: in blocks, by fame; and one at a time, by foul means.
# Each foul way leaves a belief behind that a rival can find and use. `player.fouls` counts those of the last game day.

voter_blocks:
  - block_id: kind
    tags: [kindly]
    if: [{rank: well_liked}]
    hint: The kind-hearted would warm to you if your 'notoriety' rose to Well Liked
  - block_id: timid
    tags: [cowardly, shy, lazy, greedy]
    if: [{rank: rogue}]
    afraid: true
    hint: The timid and the self-seeking would not dare to vote against a Rogue
  - block_id: bold
    tags: [brave, ambitious, vengeful]
    if: [{var: player.feuds_won, at_least: 1}]
    hint: The bold would warm to one who had won a 'feud'
  - block_id: talkers
    tags: [sociable, curious]
    if: [{rank: admired}]
    hint: The talkers would warm to you if you were Admired
  - block_id: steady
    tags: [dutiful, pious, diligent, cowardly, shy, romantic]
    if: [{rank: hero}]
    hint: Even the steady would warm to you if you were a Hero

canvassing:
  do:
    - choose:
        - text: Offer 5 coins for the vote. (They have an eye on your purse. It may be seen, and the upright will call it bribery.)
          if:
            - &unwatched {var: player.fouls, at_most: 3}
            - coins: 5
            - any: [{tag: greedy, who: self}, {tag: lazy, who: self}, {tag: light_fingered, who: self},
                    {tag: ambitious, who: self}, {person: self, means_at_most: 12}]
            - not: &upright {any: [{tag: dutiful, who: self}, {tag: pious, who: self}, {is_guard: self}]}
            - not: {believes: {subject: player, predicate: bought_vote_of, object: self}}
          do:
            - charge: 5
            - phrase: sells_vote
            - {in_secret: {subject: player, predicate: bought_vote_of, object: self}, shared: true}
            - tally: player
            - if:
                - believes: {subject: player, predicate: bought_vote_of, object: self}
                - {present: any onlooker, awake: true}
                - person: onlooker
                - not: {same: [onlooker, self]}
                - chance: 0.3
              do:
                - give_away: onlooker
                - show: "{onlooker} saw the coins change hands."
                - if: [{any: [{tag: dutiful, who: onlooker}, {tag: pious, who: onlooker}, {is_guard: onlooker}]}]
                  do: [{deed: {subject: player, predicate: tried_to_bribe, object: self}}]
            - &counted {if: [{alive: self}], do: [{add: {player.fouls: 1}}, {wait: 3600}, {add: {player.fouls: -1}}]}
        - &whisper
          text: Whisper that {rival} cheated a neighbour. (A lie. Gossips swallow it; others, and any friend of {rival}, cry slander.)
          if:
            - person: rival
            - &may_smear
              all:
                - *unwatched
                - not: {same: [rival, player]}
                - not: {believes: {subject: rival, predicate: cheated, at_least: -1}}
                - not: {believes: {subject: player, predicate: slandered, object: rival, seen: true}}
                - person: any dupe
                - not: {any: [{same: [dupe, rival]}, {same: [dupe, self]}, {present: dupe}]}
          do:
            - if:
                - any: [{tag: curious, who: self}, {tag: sociable, who: self}, {tag: vengeful, who: self},
                        {relationship: player, minimum: 20}]
                - not: {any: [{kin: rival}, {relationship: rival, minimum: 40}, {present: rival}]}
                - not: {believes: {subject: player, predicate: slandered}}
              do:
                - phrase: swallows_smear
                - learn: {subject: rival, predicate: cheated, object: dupe, source: player, confidence: 0.7}
                - tally: player
              else: [{phrase: spits_out_smear}, {deed: {subject: player, predicate: slandered, object: rival}}]
            - *counted
        - <<: *whisper
          if: [{on_ballot: any rival}, {not: {person: rival}}, *may_smear]
        - text: Let slip that you paid the rent for one of their family. (You did not, and the family knows it.)
          if:
            - *unwatched
            - kin: any relative
            - person: relative
            - not: {present: relative}
            - not: {believes: {subject: player, predicate: paid_rent_of, at_least: -1}}
          do:
            - if: [{believes: {subject: player, deed: bad}}]
              do: [{say: "You? After what I've heard? I'll ask {relative} about that.", to: player}]
              else:
                - phrase: swallows_boast
                - learn: {subject: player, predicate: paid_rent_of, object: relative, source: player, confidence: 0.6}
                - tally: player
                - add: {player.fouls: 1}
                - wait: 900
                - if: [{chance: 0.4}]
                  do:
                    - learn: {subject: player, predicate: paid_rent_of, object: relative, source: relative, confidence: -1}
                    - learn: {subject: player, predicate: boasted_to, object: self, happened: true}
                    - show: Word reaches you that {self} has asked {relative} about the rent, and is telling people the answer.
                - wait: 2700
                - add: {player.fouls: -1}
        - text: Mention what happens to people who vote wrongly. (All who are here will hear a threat.)
          if:
            - *unwatched
            - any: [{tag: cowardly, who: self}, {tag: shy, who: self}, {rank: scoundrel}]
            - not: {believes: {subject: player, predicate: forced_vote_of, object: self}}
          do:
            - deed: {subject: player, predicate: threatened, object: self}
            - if: [{any: [*upright, {tag: brave, who: self}, {tag: vengeful, who: self}]}]
              do: [{say: "Say that again to the watch. I'm going to fetch them.", to: player}, {report: player}]
              else:
                - phrase: vote_cowed
                - &forced {in_secret: {subject: player, predicate: forced_vote_of, object: self}, shared: true}
                - tally: player
            - *counted
        - text: Ask what hold {rival} has over them.
          if:
            - &pledged
              any:
                - believes: {subject: rival, predicate: bought_vote_of, object: self, secret: true}
                - believes: {subject: rival, predicate: forced_vote_of, object: self, secret: true}
            - not: {same: [rival, player]}
          do:
            - if: [*pledged]
              do:
                - {reveal: player, openly: true, saying: owns_to_pledge}
                - show: That pledge is broken. You could 'expose' the story to a room.
                - tally: player
        - {text: "Thank them, and leave it there.", if: [*unwatched]}
        - text: Thank them. (You are being watched, after four foul tricks in a day. Try again within the hour.)
          if: [{not: *unwatched}]
          do: [{show: You leave it there.}]

demands:
  - demand_id: vote
    text: Demand their vote.
    if: [{on_ballot: player}, {not: {on_ballot: self}}]
    needs: You must be on the ballot, and they must not.
    do: [{say: "You shall have my pebble. I hope that it chokes you."}, *forced, {tally: player}]
  - demand_id: backing
    text: Demand that they send their own voters to you.
    if: [{on_ballot: player}, {on_ballot: self}]
    needs: You must both be on the ballot.
    do:
      - say: You want me to go round my own friends, and ask them to vote for you. Very well. I hope that they ask why.
      - set: {player.votes_sent: 0}
      - for_each:
          - person: any voter
          - not: {on_ballot: voter}
          - any:
              - {kin: self, who: voter}
              - {relationship: self, who: voter, minimum: 20}
              - all: [{office: self}, {any: [{tag: dutiful, who: voter}, {tag: diligent, who: voter}, {tag: cowardly, who: voter}]}]
        do: [{give_word: voter}, {add: {player.votes_sent: 1}}]
      - show: "{self} stays on the ballot for the look of it. Promises that you gain: {player.votes_sent}."

predicates:
  - predicate_id: is_talked_of
    says: "{subject} {is} much talked of for {object}"
    denies: "{subject} {is} not talked of for {object}"
    importance: 0.55
    ttl_seconds: 25200
  - predicate_id: is_feared_for
    says: "{subject} will stop at nothing for {object}"
    denies: "{subject} would not hurt anybody for {object}"
    importance: 0.55
    ttl_seconds: 25200
  - &pledge
    predicate_id: bought_vote_of
    says: "{subject} paid {object} for a vote"
    denies: "{subject} did not pay {object} for a vote"
    object: person
    importance: 0.8
    valence: -0.3
    ttl_seconds: 25200
  - <<: *pledge
    predicate_id: forced_vote_of
    says: "{subject} frightened {object} into promising a vote"
    denies: "{subject} did not frighten {object} into promising a vote"
    valence: -0.4
  - <<: *pledge
    predicate_id: boasted_to
    says: "{subject} lied to {object} to get a vote"
    denies: "{subject} did not lie to {object} to get a vote"
    victim: object
    importance: 0.6
    ttl_seconds: 7200

phrases:
  - occasion: sells_vote
    lines:
      - "Five coins for a pebble? I'll never get a better price for gravel."
      - "I've been moved by your arguments. All five of them."
      - "Done. But if it gets about, I never saw you, and I vote as I please."
  - occasion: swallows_smear
    lines:
      - "No! And I'd have voted for that. I'm obliged to you."
      - "I always thought that there was something. It took you to say it."
      - "Never! Who else knows? No, leave that to me."
  - occasion: spits_out_smear
    lines: ["That's a wicked thing to say of {rival}, and I don't believe it.", "How handy, just before a count. For shame."]
  - occasion: swallows_boast
    lines: ["That was you? And {relative} never said a word!", "I did wonder how {relative} was managing. Bless you."]
  - occasion: vote_cowed
    lines: ["I don't want any trouble. You shall have it.", "Yes. Yes, of course. Please don't come to the house."]
  - occasion: owns_to_pledge
    lines: ["I'll be glad to be shut of it. The truth is that {fact}.", "Is it so plain? Very well: {fact}."]
  - occasion: backs_pledged
    lines: ["My pebble goes to {name}. I'd rather not go into why.", "I'm promised to {name}. Don't look at me like that."]
  - occasion: backs_afraid
    lines:
      - "I'm for {name}. I have windows, and I should like to go on having them."
      - "I've heard what becomes of people who cross {name}. I shan't be one."
      - "My pebble goes to {name}. Gladly. Please let it be known that I said gladly."
  - occasion: backs_informer
    lines:
      - "I'm for {name}. Nobody else told me what was going on."
      - "It took {name} to open my eyes, and that's where my pebble goes."
  - occasion: backs_renown
    lines:
      - "I hear of {name} wherever I go, and that will do for me."
      - "I can't draw water without hearing of {name}. That's my choice for {office}."
      - "I like to back somebody with a name. I'm for {name}."
