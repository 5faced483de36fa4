# What `extort` does. A shopkeeper can be leant on once in three days, by anybody. `self.squeezed` counts the payments:
# the second hurts, and at the third the keeper goes to the watch and begins again from nothing.

extortion:
  do:
    - if: [{not: {person: self, shop: true}}]
      do: [{show: "{self} has no shop to be anxious about. See 'help blackmail'."}, {give_up: there is no shop}]
    - if: [{not: {any: [{rank: scoundrel}, {all: [{rank: rogue}, {believes: {subject: player, predicate: attacked, deed: bad}}]}]}}]
      do:
        - {say: "Pay you? I'd have to hear a good deal worse of you first.", to: player}
        - show: It takes the name of a Scoundrel, or of a Rogue who is known to hurt people. See 'notoriety'.
        - give_up: the name is not bad enough
    - if: [{present: any officer, awake: true}, {is_guard: officer}]
      do: [{show: "{self} looks past you at {officer}, and smiles. Another time."}, {give_up: the watch is here}]
    - if: [&lately {var: self.leant_on}]
      do: [{say: "I've been through this once already. Give me a few days.", to: player}, {give_up: it is too soon}]
    - if: [{var: self.squeezed, at_least: 2}]
      do:
        - {say: "No. I've sold the bed, and I find that I'm not frightened any more. I'm going to the watch.", to: player}
        - deed: &crime {subject: player, predicate: blackmailed, object: self}
        - set: {self.squeezed: 0}
        - set: {self.leant_on: 1}
        - report: player
        - &rest {wait: 10800}
        - &rested {set: {self.leant_on: 0}}
      else:
        - show: You pick something up, remark on how easily it might break, and do not put it down.
        - if: [{var: self.squeezed}]
          do: [{say: "Again? I've had to let the fire go out. I can't do this a third time.", to: player}]
          else: [{say: "I've heard what happens to people. What do you want?", to: player}]
        - choose:
            - text: Six coins, as a present between friends.
              do:
                - &still_open {if: [*lately], do: [{give_up: somebody was quicker}]}
                - if: [{any: [{tag: brave, who: self}, {tag: vengeful, who: self}]}]
                  do: [{say: "Break it, then. I'll know whom to send the bill to.", to: player}]
                  else:
                    - {charge: 6, who: self, to: player, or_less: true}
                    - {say: "That's almost reasonable. I hate that I'm grateful.", to: player}
                    - &counted {add: {self.squeezed: 1}}
                - deed: {subject: player, predicate: threatened, object: self}
                - &marked {set: {self.leant_on: 1}}
                - *rest
                - *rested
            - text: Let it fall, pick up another, and ask for twenty. (That is a crime.)
              do:
                - *still_open
                - emote: looks at the pieces for some time, and then fetches the cash box.
                - {charge: 20, who: self, to: player, or_less: true}
                - deed: *crime
                - {feel: {friendliness: -40, lasting: true}}
                - *counted
                - *marked
                - *rest
                - *rested
            - text: Only that {self} should remember where you were, if anybody asks.
              do:
                - *still_open
                - {swear: shield, about: player, hours: 72}
                - {say: "You were here. Whenever it was, you were here.", to: player}
                - *counted
                - *marked
                - *rest
                - *rested
            - text: Only a pebble, on the day of the count.
              if: [{on_ballot: player}, {not: {on_ballot: self}}]
              do:
                - *still_open
                - {say: "It's only a pebble. Put that down, and you shall have it.", to: player}
                - deed: {subject: player, predicate: threatened, object: self}
                - {in_secret: {subject: player, predicate: forced_vote_of, object: self}, shared: true}
                - tally: player
                - *counted
                - *marked
                - *rest
                - *rested
            - text: Put it back.
