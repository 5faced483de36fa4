# Once a game day, a player in office is asked for an order, which pleases one sort of villager and vexes another.
# Their rival can have it torn down: see `recruit` in the section `feuds`.

quests:
  - quest_id: parish_business
    task: settle the day's parish business
    errand:
      weight: 13
      share: 0.35
      if: [{not: {office: self}}]
      asked_of: [{var: player.decreed, at_most: 0}, {office: player}]
      sign: has parish business for your seal
      plea: "You have the seal, {player}, and there's a matter that won't wait. Will you hear it?"
      do: &hearing
        - wait: 0.5
        - set: {player.hearing: player.business}
        - if: [{var: player.hearing, is: 0}]
          do:
            - say: It's the dancing on the Green, {player}. Half want it every night, and half want their sleep.
            - choose:
                - text: Let them dance. (Pleases the sociable; vexes the steady.)
                  do:
                    - &numbered {add: {world.orders: 1}}
                    - set: {player.order: there is dancing until dawn, player.vexes: the steady}
                    - for_each: &sociable [{person: any neighbour}, {tag: sociable, who: neighbour}]
                      do: &please
                        - set: {neighbour.pleased_by: world.orders}
                        - if: [{relationship: player, who: neighbour, maximum: 39}]
                          do: [{feel: {to: player, friendliness: 15, lasting: true}, who: neighbour}]
                    - for_each: &steady [{person: any neighbour}, {any: [{tag: dutiful, who: neighbour}, {tag: pious, who: neighbour},
                                         {tag: cowardly, who: neighbour}, {tag: diligent, who: neighbour}]}]
                      do: &vex
                        - set: {neighbour.vexed_by: world.orders}
                        - if: [{relationship: player, who: neighbour, minimum: 0}]
                          do: [{feel: {to: player, friendliness: -8, lasting: true}, who: neighbour}]
                    - &cried
                      if: [{office: player}]
                      do:
                        - set: {player.order_number: world.orders, player.names: 0, player.decreed: 1}
                        - cry: "A handbell rings: by order of {player}, {player.order}."
                        - {pin: "By order of {player}, {player.order}.", name: order, seconds: 86400}
                        - show: It stands until the next order, unless a rival gets three of {player.vexes} to sign against it.
                        - if: [{person: any admirer}, {var: admirer.pleased_by, is: world.orders}, {not: {var: admirer.vexed_by, is: world.orders}}]
                          do:
                            - one_of:
                                - sequel: "{admirer} has left six eggs at your door, on hearing that {player.order}."
                                - sequel: "Now that {player.order}, {admirer} claims to have been for you all along."
                                - sequel: "{admirer} tells everybody that {player.order}, and that it was high time somebody used that seal."
                        - if: [{person: any grumbler}, {var: grumbler.vexed_by, is: world.orders}, {not: {var: grumbler.pleased_by, is: world.orders}}]
                          do:
                            - one_of:
                                - sequel: "{grumbler} has read your order twice, and sends word that the seal is only lent."
                                - sequel: "Somebody has drawn ears on your order. {grumbler} has an inky thumb."
                                - sequel: "{grumbler} obeys your order, loudly, and has been asking when the next count is."
                        - wait: 3600
                        - set: {player.decreed: 0}
                - text: Lock up the fiddle. (Pleases the steady; vexes the sociable.)
                  do: [*numbered, {set: {player.order: the fiddle is locked up at dusk, player.vexes: the sociable}},
                       {for_each: *steady, do: *please}, {for_each: *sociable, do: *vex}, *cried]
                - &later {text: Say that you will think about it.}
        - if: [{var: player.hearing, is: 1}]
          do:
            - say: There's twelve coins over in the parish chest, {player}, and everybody has a use for it.
            - choose:
                - text: Soup for the poor. (Pleases the kindly; vexes the bold, who wanted pikes.)
                  do:
                    - *numbered
                    - set: {player.order: the pike money goes on soup, player.vexes: the bold}
                    - {for_each: &kindly [{person: any neighbour}, {tag: kindly, who: neighbour}], do: *please}
                    - {for_each: &bold [{person: any neighbour}, {tag: brave, who: neighbour}], do: *vex}
                    - *cried
                - text: Pikes for the watch. (Pleases the bold; vexes the kindly.)
                  do: [*numbered, {set: {player.order: the soup money goes on pikes, player.vexes: the kindly}},
                       {for_each: *bold, do: *please}, {for_each: *kindly, do: *vex}, *cried]
                - text: A hat of office, and keep the change. (12 coins; vexes the steady.)
                  do: [*numbered, {charge: 12, who: self, to: player, or_less: true},
                       {set: {player.order: the parish pays for a hat with a feather, player.vexes: the steady}},
                       {for_each: *steady, do: *vex}, *cried]
                - *later
        - if: [{var: player.hearing, is: 2}]
          do:
            - say: Somebody has been steaming open the love letters, {player}. They say that it's in the public interest.
            - choose:
                - text: Have them all read out on Sundays. (Pleases the curious; vexes the romantic.)
                  do:
                    - *numbered
                    - set: {player.order: love letters are read out on Sundays, player.vexes: the romantic}
                    - {for_each: &curious [{person: any neighbour}, {tag: curious, who: neighbour}], do: *please}
                    - {for_each: &romantic [{person: any neighbour}, {tag: romantic, who: neighbour}], do: *vex}
                    - *cried
                - text: License the kettles. (Pleases the romantic; vexes the curious.)
                  do: [*numbered, {set: {player.order: no kettle may boil near a letter, player.vexes: the curious}},
                       {for_each: *romantic, do: *please}, {for_each: *curious, do: *vex}, *cried]
                - *later
        - if: [{var: player.hearing, is: 3}]
          do:
            - say: The old law says that a quarrel may be settled with cudgels, {player}. Two people have been reading it.
            - choose:
                - text: Cudgels it is, on market days. (Pleases the bold; vexes the steady.)
                  do: [*numbered, {set: {player.order: quarrels are settled with cudgels, player.vexes: the steady}},
                       {for_each: *bold, do: *please}, {for_each: *steady, do: *vex}, *cried]
                - text: They shall share a bench until they make up. (Pleases the kindly; vexes the bold.)
                  do: [*numbered, {set: {player.order: quarrellers share one bench, player.vexes: the bold}},
                       {for_each: *kindly, do: *please}, {for_each: *bold, do: *vex}, *cried]
                - *later
    steps:
      - text: Give your order to {self}.
        talks: [{to: self, do: *hearing}]
        until: [{var: player.decreed}]
    fails: [{not: {office: player}}]
    else: [{show: The parish business is no longer yours to settle.}]
    do:
      - add: {player.business: 1}
      - {if: [{var: player.business, at_least: 4}], do: [{set: {player.business: 0}}]}
