# Two players' feud. Each appeal suits some tempers and not others, and none moves a judge beyond a liking, so two
# friends cannot farm goodwill by it. Nor can one player get another shunned by it. Peace mends a coolness, not a grudge.
# On a judge who already likes the player, an appeal counts in the feud's score alone, through `player.appeal`.
feuds:
  challenge:
    - show: You tell {rival} that this village is not big enough for you both, and wait for an answer.
    - show: >-
        {player} challenges you to a feud: a quarter of an hour to win more of the village, and the loser pays
        20 coins. Your backers stay on as your followers, and you stay rivals until a 'peace'.
        To take it up, 'feud {player}'.
      who: rival
    - set: {player.staked: 0, rival.staked: 0}
    - if: [{not: {var: world.seal_fought_for}}]
      do:
        - if: [{office: player}]
          do: [{set: {player.staked: 1}}]
        - if: [{office: rival}]
          do: [{set: {rival.staked: 1}}]
    - if: [{any: [{var: player.staked}, {var: rival.staked}]}]
      do:
        - show: &stakes The seal is at stake. If its holder loses, the office changes hands; if not, the forfeit is doubled.
        - {show: *stakes, who: rival}
    - if: [{var: rival.staked}, {not: {var: world.count_forced}}]
      do:
        - show: If {rival} has not answered in a quarter of an hour, and you are still about, the village votes within two days.
        - {show: "Leave it unanswered for a quarter of an hour, and the village votes on the seal within two days.", who: rival}
      else: [{show: "If you leave it, nothing comes of it.", who: rival}]
  # A holder need not fight, but then the village decides: once in seven days, so that nobody is kept at the polls.
  ignored:
    - if: [{var: rival.staked}, {office: rival}, {not: {var: world.count_forced}}, {any: [{on_ballot: player}, {may_stand: player}]}]
      do:
        - set: {world.count_forced: 1}
        - hasten_count: 2
        - nominate: player
        - notify: "{rival} has ducked your challenge, so the village votes within two days. You are on the ballot: see 'election'."
        - {notify: "You left the challenge of {player} unanswered, so the village votes within two days. See 'election'.", who: rival}
        - {pin: "{rival} would not meet {player} for the seal. The pebbles shall settle it.", seconds: 7200}
        - wait: 25200
        - set: {world.count_forced: 0}
      else: [{show: "{rival} has let your challenge lapse."}]
  advice:
    - if: [&order_stands {all: [{var: rival.order}, {var: rival.order_number, is: world.orders}]},
           {person: any signer}, {var: signer.vexed_by, is: world.orders}]
      text: >-
        By order of {rival}, {rival.order}. You have {rival.names} of the 3 names that will tear it down.
        It vexes {rival.vexes}, such as {signer}: 'sway' them to sign.
    - if: [{var: player.order}, {var: player.order_number, is: world.orders}, {var: player.names}]
      text: "{rival} has {player.names} of the 3 names that will tear down your order that {player.order}."
    - if: [{office: player}, {not: {var: player.decreed}}]
      text: There is parish business waiting for your seal. See 'errands'.
    - if: [{office: rival}, {not: {var: world.seal_fought_for}}]
      text: "{rival} holds the seal. Meet, and win a 'feud', and it is yours."
    - if: [{not: {on_ballot: player}}, {on_ballot: rival}]
      text: "{rival} is on the next ballot, and you are not: see 'election'."
    - if: [{on_ballot: player}]
      text: A follower's word is good for one count. 'sway' an old follower to have it again. 'election' has the poll.
    - if: [{not: {var: player.calls}}]
      text: You have five appeals in hand. 'sway' a villager to win a follower, who will vote for you at the next count.
  begun:
    - echo: "{player} and {rival} have fallen out, and the village is to choose between them."
    - set: {player.favour_called: 0, rival.favour_called: 0}
    - {pin: "{player} and {rival} are at daggers drawn. Odds are being laid.", seconds: 900}
  offer:
    - show: You send word to {rival} that you would let it drop.
    - {show: "{player} offers to let the feud drop, with no winner and no forfeit. To agree, 'peace'.", who: rival}
  peace:
    - for_each: [{judge: any neighbour}, {relationship: player, who: neighbour, minimum: -15, maximum: 0}]
      do: [{feel: {to: player, friendliness: 10}, who: neighbour}]
    - for_each: [{judge: any neighbour}, {relationship: rival, who: neighbour, minimum: -15, maximum: 0}]
      do: [{feel: {to: rival, friendliness: 10}, who: neighbour}]
    - show: You and {rival} have made peace. The village is disappointed, and thinks the better of you both.
    - {show: "You and {player} have made peace. The village is disappointed, and thinks the better of you both.", who: rival}
  drawn:
    - show: The village cannot choose between you and {rival}. Nobody pays. It goes on, though, and 'feud' says how.
    - {show: "The village cannot choose between you and {player}. Nobody pays. It goes on, though, and 'feud' says how.", who: rival}
  won:
    - show: The village takes your part against {rival}. Your backers will spread the word, and remember it if you want their votes.
    - show: They are your followers now, for as long as you can keep them from {rival}. 'feud' shows how you stand.
    - show: >-
        The village takes the part of {player}. But it loves an underdog: 'sway' any villager now, even one of
        {player}'s, to win a follower. For a return match, 'feud {player}'.
      who: rival
    - {charge: 20, who: rival, to: player, or_less: true}
    - {pin: "In the matter of {player} and {rival}, the village sides with {player}.", seconds: 14400}
    - if: [{var: player.staked}, {office: player}]
      do:
        - {charge: 20, who: rival, to: player, or_less: true}
        - show: The seal stays with you, and {rival} pays double.
    - if: [{var: rival.staked}, {office: rival}, {not: {in_custody: player}}]
      do:
        - appoint: player
        - notify: "{rival} hands over the seal, in front of everybody. The office is yours until the count: see 'errands'."
        - {notify: "You hand the seal to {player}. You can win it back at the 'election'.", who: rival}
        - {pin: "{rival} staked the seal on a feud, and {player} has it.", seconds: 14400}
        - set: {world.seal_fought_for: 1, player.took_seal: 1}
        - {if: [{may_stand: rival}], do: [{nominate: rival}]}
    - for_each: [{judge: any neighbour, won: true}]
      do:
        - if: [{relationship: player, who: neighbour, maximum: 39}]
          do: [{feel: {to: player, friendliness: 35, lasting: true}, who: neighbour}]
        # Only one win in a week is news, so that two friends cannot farm fame.
        - if: [{not: {var: player.feuds_won}}]
          do: [{learn: {subject: player, predicate: bested, object: rival, happened: true}, who: neighbour}]
    - add: {player.feuds_won: 1}
    - if: [{var: player.took_seal}]
      do: [{set: {player.took_seal: 0}}, {wait: 25200}, {set: {world.seal_fought_for: 0}}]
      else: [{wait: 25200}]
    - add: {player.feuds_won: -1}
  sway:
    - set: {player.appeal: 0}
    - if: [{believes: {subject: player, deed: bad, secret: false}}]
      do: [{accuse: player, saying: judge_objects}, {confide: player}]
      else: [{if: [&beholden {all: [{beholden_to: rival}, {not: {beholden_to: player}}]}], do: [{phrase: owes_rival}], else: [{phrase: judge_listens}]}]
    - choose:
        - text: Flatter them.
          if: [{not: *beholden}]
          do:
            - if:
                - &vain {any: [{tag: sociable, who: self}, {tag: ambitious, who: self}, {tag: romantic, who: self},
                               {tag: curious, who: self}]}
                - not: &thought_a_liar
                    any:
                      - believes: {subject: player, predicate: defamed}
                      - believes: {subject: player, predicate: slandered}
                      - believes: {subject: player, predicate: lied_to}
                      - believes: {subject: player, predicate: lied_in_court}
              do:
                - phrase: flattered
                - &warms {if: [{relationship: player, maximum: 39}], do: [{feel: {friendliness: 18}}], else: [{set: {player.appeal: 0.18}}]}
              else: &unmoved [{if: [*thought_a_liar], do: [{phrase: flattered_by_a_liar}], else: [{phrase: not_flattered}]}]
        - text: Put your case, plainly.
          do:
            - if: [&earnest {any: [{tag: dutiful, who: self}, {tag: pious, who: self}, {tag: brave, who: self},
                          {tag: diligent, who: self}, {tag: shy, who: self}, {tag: kindly, who: self}, {not: *vain}]}]
              do: [{phrase: persuaded}, *warms]
              else: [{phrase: not_persuaded}]
        - text: Slip them 4 coins. It would look bad if it came out.
          if: [{coins: 4}]
          do:
            - if: [&upright {any: [{tag: dutiful, who: self}, {tag: pious, who: self}]}]
              do: [{phrase: not_for_sale}, {deed: {subject: player, predicate: tried_to_bribe, object: self}}]
              else:
                - charge: 4
                - phrase: bought_over
                - {in_secret: {subject: player, predicate: bought_backing, object: self}, shared: true}
                - *warms
        - text: Complain that {rival} has everybody, and you have nobody.
          if: [{judge: self, behind: true}]
          do:
            - if: [&grasping {any: [{tag: greedy, who: self}, {tag: ambitious, who: self}]}]
              do: [{say: "I like to be on the winning side. Come back when that is you.", to: player}]
              else: [{phrase: pities}, *warms]
        - text: Remind them of what you have been through together.
          if: [{any: [{good_turns: 1}, {relationship: player, minimum: 40}]}, {not: {var: player.favour_called}}]
          do:
            - say: I hadn't forgotten. I only wanted to hear you ask.
            - feel: {friendliness: 25}
            - set: {player.favour_called: 1}
        - text: Wonder aloud who gains by these tales of you.
          if: [{believes: {subject: player, deed: bad, seen: false}}]
          do:
            - phrase: smells_a_rat
            - *warms
            - {if: [{relationship: rival, minimum: -5}], do: [{feel: {to: rival, friendliness: -15}}]}
        - &fish
          text: Fish for what {rival} has really been up to.
          if: [{any: [{believes: {subject: rival, deed: bad, secret: true}}, {believes: {subject: rival, deed: bad, seen: true}}]},
               {not: {holds_story: player}}]
          do:
            - {reveal: player, openly: true, saying: lets_slip}
            - show: You could 'tell' that to others, or 'expose' it to a room.
        - text: Have them put in a word for you with another judge.
          if: [{judge: self, won: true}, {person: self, autonomous: true}, {judge: any waverer, won: false}, {person: waverer}]
          do: [{say: "I'll have a word with {waverer}.", to: player}, {begin: take_a_side, against: waverer}]
  # Between feuds. `player.calls` counts the day's appeals, so that whoever plays longest does not simply win.
  recruit:
    - if: [{on_ballot: self}]
      do: [{say: "Follow you, {player}? I'm standing myself."}, {give_up: a candidate follows nobody}]
    - if:
        - not: {same: [leader, player]}
        - any: [{var: player.calls, at_least: 7}, {all: [{var: player.calls, at_least: 5}, {not: {same: [underdog, player]}}]}]
      do:
        - say: You've been on every doorstep today, {player}. Try me tomorrow.
        - show: You may make five appeals in an hour of real time, or seven while you are behind. Your own followers will still hear you.
      else:
        - if: [{same: [leader, player]}]
          do:
            - {phrase: follower_listens}
            - choose:
                - text: Have them put it about that {rival} cheated a neighbour. (A lie, and they will know whose.)
                  if: [{not: {var: player.smeared}}, {person: any dupe}, {not: {same: [dupe, self]}}, {person: self, autonomous: true}]
                  do:
                    - if: [*upright]
                      do:
                        - say: I took your side, {player}. I didn't take leave of my conscience.
                        - {deed: {subject: player, predicate: slandered, object: rival}}
                      else:
                        - say: Cheated {dupe}, shall we say? It'll be all round by supper.
                        - learn: {subject: rival, predicate: cheated, object: dupe, source: player, confidence: 0.9}
                        - set: {player.smeared: 1}
                        - wait: 3600
                        - set: {player.smeared: 0}
                - text: Stand them a supper, for 3 coins. (For a day, {rival} will get nowhere with them.)
                  if: [{coins: 3}, {not: {var: self.feasted}}]
                  do:
                    - charge: 3
                    - say: Let {rival} come knocking. I shall have my mouth full.
                    - set: {self.feasted: 1}
                    - wait: 3600
                    - set: {self.feasted: 0}
                - *fish
                - text: Have them cry {rival} as Warden of the Geese, by your order. (Once in a term. The upright will think it petty.)
                  if: &sealed [{office: player}, {not: {var: player.appointed}}]
                  do:
                    - say: With the hat? Oh, I'll cry it twice.
                    - cry: "A handbell rings: by order of {player}, {rival} is made Warden of the Geese, unpaid."
                    - {pin: "By order of {player}: {rival} is made Warden of the Geese, unpaid. The hat is to be worn.", seconds: 25200}
                    - {notify: "{player} has used the seal to make you Warden of the Geese. The upright think it petty: 'sway' them.", who: rival}
                    - for_each: [{person: any neighbour}]
                      do:
                        - if: [{any: [{tag: dutiful, who: neighbour}, {tag: pious, who: neighbour}]}]
                          do: [{learn: {subject: player, predicate: misused_seal, object: rival, happened: true}, who: neighbour}]
                          else: [{learn: {subject: rival, predicate: made_goose_warden, happened: true}, who: neighbour}]
                    - &once_a_term {if: [{office: player}], do: [{set: {player.appointed: 1}}, {wait: 25200}, {set: {player.appointed: 0}}]}
                - text: Have them cry {rival} as your deputy, with 10 coins from your purse. (Once in a term. It will be thought handsome.)
                  if: [{all: *sealed}, {coins: 10}]
                  do:
                    - {charge: 10, to: rival}
                    - say: After all that was said? Well, that's bigger than I'd have been.
                    - {pin: "By order of {player}: {rival} is made deputy, and is to carry the inkpot.", seconds: 25200}
                    - {notify: "{player} has made you deputy, with 10 coins. Everybody is saying how handsome it is of {player}.", who: rival}
                    - for_each: [{person: any neighbour}]
                      do: [{learn: {subject: player, predicate: raised_rival, object: rival, happened: true}, who: neighbour}]
                    - *once_a_term
                - text: Thank them, and have their word for the next count.
                  do:
                    - give_word: self
                    - phrase: gives_word
                    - {if: [{on_ballot: player}], do: [{tally: player}]}
          else:
            - if: [{any: [*beholden, {all: [{same: [leader, rival]}, {var: self.feasted}]}]}]
              do:
                - if: [*beholden]
                  do: [{phrase: owes_rival}, {show: "Only a good turn of your own, or a hold on them, will answer that."}]
                  else: [{say: "Not today. I've still got {rival}'s supper inside me."}]
              else:
                - if: [{same: [leader, rival]}]
                  do: [{phrase: follows_rival}]
                  else: [{phrase: judge_listens}]
                - choose:
                    - text: Flatter them.
                      if: &free [{same: [leader, self]}]
                      do:
                        - if: [*vain, {not: *thought_a_liar}]
                          do:
                            - phrase: flattered
                            - &joins
                              if: [{alive: self}]
                              do:
                                - show: "{self} is your follower now."
                                - win_over: player
                                - {show: "Word reaches you that {self} has gone over to {player}. 'feud' shows how you stand.", who: rival}
                                - {if: [{relationship: player, maximum: 39}], do: [{feel: {friendliness: 35, lasting: true}}]}
                                - if: [{same: [leader, rival]}, {relationship: rival, minimum: 20}]
                                  do: [{feel: {to: rival, friendliness: -35, lasting: true}}]
                                - {if: [{on_ballot: player}], do: [{tally: player}]}
                          else: *unmoved
                        - &called {if: [{alive: self}], do: [{add: {player.calls: 1}}, {wait: 3600}, {add: {player.calls: -1}}]}
                    - text: Put your case, plainly.
                      if: *free
                      do:
                        - {if: [*earnest], do: [{phrase: persuaded}, *joins], else: [{phrase: not_persuaded}]}
                        - *called
                    - text: Remind them of the worst that they believe of {rival}.
                      if: [{believes: {subject: rival, deed: bad, secret: false}}, {not: &will_sign {all: [*order_stands, {var: self.vexed_by, is: world.orders}]}}]
                      do: [{reveal: player, openly: true, saying: turns_from_rival}, *joins, *called]
                    - text: Have them sign against {rival}'s order.
                      if: [*will_sign]
                      do:
                        - phrase: signs_petition
                        - set: {self.vexed_by: 0}
                        - add: {rival.names: 1}
                        - *joins
                        - if: [{var: rival.names, at_least: 3}]
                          do:
                            - cry: "A handbell rings: on the petition of {player}, it is no longer ordered that {rival.order}."
                            - {pin: "Torn down, on the petition of {player}: {rival}'s order that {rival.order}.", name: order, seconds: 25200}
                            - {notify: "{player} got three names, and has torn down your order that {rival.order}. Its friends are disgusted with you.", who: rival}
                            - show: That is three names. Those whom the order pleased will think the less of {rival}, who could not keep it.
                            - for_each: [{person: any neighbour}, {var: neighbour.pleased_by, is: world.orders},
                                         {relationship: rival, who: neighbour, minimum: 5}]
                              do: [{feel: {to: rival, friendliness: -15, lasting: true}, who: neighbour}]
                            - set: {rival.order: 0}
                          else: [{show: "That is {rival.names} of the 3 names that you need."}]
                        - *called
                    - text: Remind them of what you did for them.
                      if: [{good_turns: 1}]
                      do: [{say: "That's so, and {rival} never lifted a finger."}, *joins, *called]
                    - text: Complain that {rival} has everybody, and you have nobody.
                      if: [{same: [underdog, player]}]
                      do:
                        - if: [{any: [*grasping, {all: [{same: [leader, rival]}, *upright]}]}]
                          do: [{say: "That's a pity for you, but it's no reason for me."}]
                          else: [{phrase: pities}, *joins]
                        - *called
                    - text: Slip them 6 coins. It would look bad if it came out.
                      if: [{coins: 6}, {not: {office: player}}]
                      do:
                        - if: [*upright]
                          do: [{phrase: not_for_sale}, {deed: {subject: player, predicate: tried_to_bribe, object: self}}]
                          else:
                            - charge: 6
                            - phrase: bought_over
                            - {in_secret: {subject: player, predicate: bought_backing, object: self}, shared: true}
                            - *joins
                        - *called
                    - text: Find them a small post in the parish.
                      if: [{office: player}, {not: *upright}]
                      do: [{phrase: given_a_post}, *joins, *called]
                    - *fish

demands:
  - demand_id: support
    text: Have them speak for you in your feud.
    if: [{judge: any waverer, won: false}, {not: {same: [waverer, self]}}, {person: waverer}, {person: self}]
    needs: You have no feud, or no judge left to win.
    do: [{say: "I'll go to {waverer}, and sing your praises till I choke."}, {begin: take_a_side, against: waverer}]

schemes:
  - scheme_id: take_a_side
    aim: Speak up for {player} to {target}
    because: "{player} asked it of {self}"
    category: social
    weight: 0
    days: 0.2
    again_days: 0
    if: [{judge: any target, won: false}]
    steps:
      - meet: target
        if: [{judge: target}]
        doing: talking earnestly
        do:
          - {phrase: takes_a_side, to: target}
          - if: [{relationship: self, who: target, maximum: -20}]
            do: [{give_up: "{target} would not hear it from {self}"}]
          - if: [{relationship: player, who: target, maximum: 39}]
            do: [{feel: {to: player, friendliness: 15}, who: target}]
          - show: Word comes that {self} has been speaking up for you to {target}, who listened.
    else:
      - show: Word comes that {self} got nowhere with {target}.
