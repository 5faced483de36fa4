# The questions on which a candidate for reeve is asked to take a side. Each side has its family and friends behind it.
# A player who has found out one thing more can satisfy both. Each quarrel is put to a player once.

quests:
  - quest_id: closing_hour
    task: take a side on the Magpie's closing hour
    errand:
      weight: 12
      share: 0.45
      if: [{same: [self, innkeeper]}, &any_tie {relationship: any foe, minimum: -100}, {same: [foe, captain]}]
      asked_of: [{on_ballot: player}, {not: {quest: closing_hour, is: done}}]
      sign: wants to know where you stand on closing time
      plea: "Here's a matter for a reeve, {player}. Captain Hale wants the Magpie shut at nine. Nine! Go and say where you stand, and say it to Hale's face."
      do: &undecided [{set: {player.side: 0}}]
    steps:
      - text: Hear {foe}, and choose. There may be a third way, if you knew why the night watch is so easy with the Magpie.
        talks:
          - to: foe
            do:
              - {say: "Every broken head that I've seen to this year was broken after nine. And somehow my night watch never sees a thing.", by: foe}
              - choose:
                  - text: The Magpie stays open. (Side with {self}.)
                    do:
                      - {say: "Then you may hold the basin on Saturday, while I do the stitching.", by: foe}
                      - sequel: Bess has named a stew after you. Captain Hale has begun a list of broken heads, with your name at the top.
                      - &for_giver
                        if: [{present: foe}]
                        do:
                          - deed: {subject: player, predicate: sided_with, object: self, other: foe}
                          - learn: {subject: player, predicate: sided_with, object: self, other: foe, happened: true}
                          - {feel: {to: player, friendliness: -30}, who: foe}
                          - set: {player.side: giver}
                  - text: Nine o'clock it is. (Side with {foe}.)
                    do:
                      - {say: "And Bess sent you? That took nerve. We vote with pebbles here, and that was worth a few.", by: foe}
                      - sequel: The Magpie's clock has been stopped at five to nine, and your mug has been given to the cat.
                      - &for_foe
                        if: [{present: foe}]
                        do:
                          - deed: {subject: player, predicate: sided_with, object: foe, other: self}
                          - learn: {subject: player, predicate: sided_with, object: foe, other: self, happened: true}
                          - feel: {to: player, friendliness: -30}
                          - set: {player.side: foe}
                  - text: It is not the hour. Bess has been paying Sukey to look away. Stop that, and leave the doors open.
                    if: [{believes: {subject: innkeeper, predicate: bribed, object: night_guard, at_least: 0.2}, who: player}]
                    do:
                      - {say: "So that's it. I'll change the rota and say no more, and Bess may keep her hours.", by: foe}
                      - &for_both
                        if: [{present: foe}]
                        do:
                          - deed: {subject: player, predicate: found_a_way_for, object: foe}
                          - learn: {subject: player, predicate: found_a_way_for, object: self, happened: true}
                          - sequel: "{self} and {foe} are each claiming to have won, and both give you the credit."
                          - set: {player.side: both}
                  - &later {text: Say that you will ask around first.}
        until: &decided [{var: player.side}]
        do: &clear [{set: {player.side: 0}}]

  - quest_id: mill_scales
    task: take a side on the mill's scales
    errand:
      weight: 12
      share: 0.45
      if: [{same: [self, baker]}, *any_tie, {same: [foe, miller]}]
      asked_of: [{on_ballot: player}, {not: {quest: mill_scales, is: done}}]
      sign: wants to know where you stand on honest weights
      plea: "Ten sacks go into that mill, {player}, and nine come out. I want parish scales there. If you want my vote, go and tell Godric so."
      do: *undecided
    steps:
      - text: Hear {foe}, and choose. There may be a third way, if you knew where the miller's money goes.
        talks:
          - to: foe
            do:
              - {say: "Parish scales, and the mill shuts by spring. Then who grinds for you? I've calls on my purse that Crumpton knows nothing of.", by: foe}
              - choose:
                  - text: There will be parish scales. (Side with {self}.)
                    do:
                      - {say: "Then bring a sack to my mill, and see how long it waits.", by: foe}
                      - sequel: Hob is telling every customer that you are full weight. Godric has stopped the wheel twice to say what you are.
                      - *for_giver
                  - text: A miller's scales are his own. (Side with {foe}.)
                    do:
                      - {say: "Crumpton sent you, and you've a mind of your own? That'll be remembered at the count.", by: foe}
                      - sequel: Godric speaks of you as a person of business. Hob has baked a very small loaf, and calls it by your name.
                      - *for_foe
                  - text: You have been borrowing from Silas Grice. Weigh true, and the parish will stand surety for you.
                    if: [{believes: {subject: miller, predicate: owes, object: chandler, at_least: 0.2}, who: player}]
                    do: [{say: "Who told you? Never mind. Get Grice off my neck, and Crumpton can bring his own weights.", by: foe}, *for_both]
                  - *later
        until: *decided
        do: *clear

  - quest_id: geese_on_the_common
    task: take a side on the geese
    errand:
      weight: 12
      share: 0.45
      if: [{same: [self, goose_farmer]}, *any_tie, {same: [foe, farmer]}]
      asked_of: [{on_ballot: player}, {not: {quest: geese_on_the_common, is: done}}]
      sign: wants to know where you stand on the common
      plea: "Thacker means to fence the common, and where are my geese to go? He has all the friends, {player}. I've only the right of it. Tell him no."
      do: *undecided
    steps:
      - text: Hear {foe}, and choose. There may be a third way, if you knew what Hester has done to the Thackers.
        talks:
          - to: foe
            do:
              - {say: "Her geese foul the grass, and my cows won't touch it. I bore it for years. I've my reasons for not bearing it now.", by: foe}
              - choose:
                  - text: The common stays open. (Side with {self}.)
                    do:
                      - {say: "Then you can tell the cows. I haven't the heart.", by: foe}
                      - sequel: Hester has been heard to say that you are not the worst. Tam has stacked his fence posts where you will see them.
                      - *for_giver
                  - text: Put up your fence. (Side with {foe}.)
                    do:
                      - {say: "That's the first time that anybody's come from Garland's with good news. It'll do you no harm at the count.", by: foe}
                      - sequel: Tam is pacing out the common. Hester's geese have been told about you.
                      - *for_foe
                  - text: This is about what Hester called your mother. She shall take it back, and the fence can wait.
                    if: [{believes: {subject: goose_farmer, predicate: insulted, object: farmer_mother, at_least: 0.2}, who: player}]
                    do: [{say: "In front of the whole market, it was. Let her unsay it there, and the geese can stay.", by: foe}, *for_both]
                  - *later
        until: *decided
        do: *clear

  - quest_id: bridge_toll
    task: take a side on a toll for the bridge
    errand:
      weight: 12
      share: 0.45
      if: [{same: [self, carter]}, *any_tie, {same: [foe, dairymaid]}]
      asked_of: [{on_ballot: player}, {not: {quest: bridge_toll, is: done}}, {not: {var: world.fund_tried}}]
      sign: wants to know where you stand on a bridge toll
      plea: "I'm fond of Joan Clover, but she's got up a petition for a toll on the bridge. I cross it eight times a day, {player}! Tell her that you'll not have it."
      do: *undecided
    steps:
      - text: Hear {foe}, and choose. There may be a third way, if you knew what became of the bridge fund. They might know at the manor.
        talks:
          - to: foe
            do:
              - {say: "I put my foot through that bridge on Tuesday, with two full pails. There was a fund for it once, and I'm told that there's nothing in it. So it's a toll, or swim.", by: foe}
              - choose:
                  - text: There will be no toll. (Side with {self}.)
                    do:
                      - {say: "Then I hope that it's you who goes through next, and not a child.", by: foe}
                      - sequel: Dickon gives your name a cheer at every crossing. Joan has hung her broken pail on the bridge.
                      - *for_giver
                  - text: The bridge must be paid for. (Side with {foe}.)
                    do:
                      - {say: "Dickon will sulk for a week. Bless you. Everybody who buys my milk shall hear of it.", by: foe}
                      - sequel: Joan has put your name at the head of her petition. Dickon has worked out what you will cost him in a year, and tells his passengers.
                      - *for_foe
                  - text: There is no need of a toll. The stone is bought, and the mason is sent for.
                    if: [{any: [{var: player.creditor_end, is: arch}, {var: player.creditor_end, is: truth}]}]
                    do: [{say: "After six years? Then I'll light the copper with my petition.", by: foe}, *for_both]
                  - text: It has been paid for once. Avery took the fund.
                    if: [{believes: {subject: reeve, predicate: stole, at_least: 0.2}, who: player}]
                    do:
                      - if: [{believes: {subject: reeve, predicate: stole, at_least: 0.2}, who: player}]
                        do: [{pass_on: foe}]
                      - {say: "Then it's Avery who'll pay the toll. Dickon can cross for nothing.", by: foe}
                      - *for_both
                  - *later
        until: *decided
        do: *clear

predicates:
  - predicate_id: found_a_way_for
    says: "{subject} got {object} a fair settlement"
    denies: "{subject} settled nothing for {object}"
    object: person
    victim: object
    importance: 0.9
    valence: 0.6
    ttl_seconds: 14400
  # Owned up to, so no matter for the watch, but it tells at the poll.
  - predicate_id: gambled_away
    says: "{subject} lost {object} at cards"
    denies: "{subject} did not lose {object} at cards"
    importance: 0.8
    valence: -0.3
    ttl_seconds: 14400
