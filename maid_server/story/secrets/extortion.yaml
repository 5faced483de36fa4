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
      do: [{phrase: extort_too_soon}, {give_up: it is too soon}]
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
        - if: [{var: self.squeezed}]
          do:
            - show: "{self} sees you coming, and moves something out of reach. You pick up the thing next to it."
            - phrase: extort_again
          else:
            - if: [&wronged {believes: {subject: player, victim: self, deed: bad}}]
              do:
                - show: You pick something up. {self} knows you of old, and watches nothing but your hands.
                - phrase: extort_old_victim
              else:
                - show: You pick something up, remark on how easily it might break, and do not put it down.
                - phrase: extort_asked
        - choose:
            - text: Six coins, as a present between friends.
              do:
                - &still_open {if: [*lately], do: [{give_up: somebody was quicker}]}
                - if: [{any: [{tag: brave, who: self}, {tag: vengeful, who: self}]}]
                  do: [{say: "Break it, then. I'll know whom to send the bill to.", to: player}]
                  else:
                    - {charge: 6, who: self, to: player, or_less: true}
                    - {if: [*wronged], do: [{phrase: extort_paid_bitterly}], else: [{phrase: extort_paid}]}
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
                - phrase: extort_bled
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
                - phrase: extort_alibi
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

phrases:
  - occasion: extort_asked
    lines: ["I've heard what happens to people. What do you want?", "That took me a week. Say what you came to say."]
    voices:
      gruff: ["Put that down or pay for it. No? Out with it, then."]
      warm: ["Oh, mind that, it was my mother's. Oh. I see. You know it was."]
      sly: ["I wondered when you'd get to me. I'm a little hurt not to have been first."]
      posh: ["I take it that you are not thinking of buying that."]
      timid: ["It's my turn, isn't it? I've been hoping that you hadn't noticed the shop."]
      rustic: ["I've had blight, and I've had rats. What do you take?"]
  - occasion: extort_old_victim
    lines: ["Wasn't once enough? What is it this time?", "You have a nerve, after what you did. Say it and go."]
    voices:
      gruff: ["You. Back for the rest?"]
      warm: ["I'd only just stopped jumping at the door. What now?"]
      sly: ["So now you come to the front, in trading hours. You're going up in the world."]
      posh: ["I had supposed that you had finished with me."]
      timid: ["Not you. Please. I haven't got over the last time."]
      rustic: ["A fox always comes back to the same hen house."]
  - occasion: extort_again
    lines: ["Again? I've had to let the fire go out. I can't do this a third time."]
    voices:
      gruff: ["Twice. There won't be a third time."]
      warm: ["I've been telling them at home that trade is slow. I can't tell them that a third time."]
      sly: ["I've done the sum. A third time, and the watch comes cheaper than you do."]
      posh: ["The spoons have gone already. A third time, and I shall have nothing to lose by speaking."]
      timid: ["I've given up supper. If there's a third time I think that I might scream, and somebody might come."]
      rustic: ["You can shear twice in a year. The third time, it's skin."]
  - occasion: extort_too_soon
    lines: ["I've been through this once already. Give me a few days."]
    voices:
      gruff: ["Done that. Come back in a few days."]
      warm: ["Have a heart. I've not stopped shaking yet. Give me a few days."]
      sly: ["Even a leech drops off for a few days."]
      posh: ["I have already been assessed. Call in a few days."]
      timid: ["But I've only just been frightened. Can't it wait a few days?"]
      rustic: ["That cow's been milked. Give her a few days."]
  - occasion: extort_paid
    lines: ["That's almost reasonable. I hate that I'm grateful.", "There. Put it down gently, if that's included."]
    voices:
      gruff: ["There. Door's behind you."]
      warm: ["I'd have lent you that, you know, if you'd asked. That's what hurts."]
      sly: ["I shall put it down as vermin, and add it to the prices."]
      posh: ["You will understand if I do not hand it to you. It is on the counter."]
      timid: ["Is that right? I've counted it twice. Thank you. I don't know why I said that."]
      rustic: ["One for the rook, one for the crow, and now one for you."]
  - occasion: extort_paid_bitterly
    lines: ["Take it. I'm keeping count, {you}, of all of it.", "Between friends. I'll remember that you called it that."]
    voices:
      gruff: ["That's another I owe you. I don't mean coin."]
      warm: ["I used to like hearing that door open. You've had that off me as well."]
      sly: ["You have a page to yourself now, {you}. I always collect in the end."]
      posh: ["I intend to be present when they sentence you. I shall come early."]
      timid: ["Here. I dream about you, you know. I wish that I didn't."]
      rustic: ["Take it. There's a hard frost coming for you, and I'll sleep through it."]
  - occasion: extort_bled
    lines: ["That was the winter's coal. Take it, and may it choke you.", "That's the rent. You might have left me the pieces to sell."]
    voices:
      gruff: ["A month's work. Get out."]
      warm: ["That was put by for a wedding present. I'll say that I forgot."]
      sly: ["Greedy. The careful ones last for years, you know."]
      posh: ["There were six of those. It is no use to anybody, having five."]
      timid: ["Don't drop the other. It's all there. Please don't drop the other."]
      rustic: ["That's the seed corn. You'll find nothing here come spring."]
  - occasion: extort_alibi
    lines: ["You were here. Whenever it was, you were here."]
    voices:
      gruff: ["You were here. Didn't buy anything."]
      warm: ["You were here, and we had a lovely talk. I go red when I lie, you know."]
      sly: ["You were here. For a little more, I could remember what you were wearing."]
      posh: ["You were here. I shall say that you were difficult to get rid of, which will be true."]
      timid: ["You were here. You were here. I'll practise."]
      rustic: ["You were here, leaning on something, like a gatepost."]
