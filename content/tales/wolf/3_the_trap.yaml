# She must be quieted and the trap opened. Each can be done well with help, or badly without: see the_oak.yaml.

predicates:
  - predicate_id: nurses_a_dog
    says: "{subject} {is} nursing a very large dog"
    denies: "{subject} {has} no dog"
    phrases: [is nursing a dog, am nursing a dog]
    object: none
    importance: 0.55
    ttl_seconds: 7200

quests:
  - quest_id: wolf_3
    tale: Cry Wolf
    task: get the trap off Nobody's foot
    steps:
      - text: She must get used to your smell on the oak. The tale goes on at 01:00 or 10:00, whichever comes first.
        talks: [{to: wolf_boy, do: [{phrase: wat_keeps_watch, by: wolf_boy, private: true}]}]
        until: [{var: player.wolf, at_least: 3}]
      - text: >-
          You could 'find Sorrel' for something to put her to sleep, and 'find Gunnar', who knows traps. Or trust to
          your own hands. Then 'go to the glade' and 'look oak'.
        hints:
          - if: [{var: player.wolf_poppy}, {var: player.wolf_knack}]
            text: You have the poppy and the knack. 'go to the glade' and 'look oak'.
        talks:
          - to: herbalist
            if: [{not: {var: player.wolf_poppy}}]
            do:
              - show: >-
                  "Poppy enough for six stone?" Mother Sorrel looks at you rather closely. "Six stone of what, dear?"
              - choose:
                  - text: A dog.
                    do: [{assert: {subject: player, predicate: nurses_a_dog}, to: herbalist}]
                  - text: Tell her the truth, though it is Wat's secret.
                    do:
                      - show: >-
                          "I thawed that child out," she says. "He was covered in grey hairs, and I've not said a word
                          in three years. Did he think that he was the only one?"
                      - set: {player.wolf_poppy: 1}
                      - {feel: {friendliness: 20, trust: 20}, who: herbalist}
                  - text: Never mind.
              - if: [{any: [{var: player.wolf_poppy}, {believes: {subject: player, predicate: nurses_a_dog}, who: herbalist}]}]
                do:
                  - set: {player.wolf_poppy: 1}
                  - show: She rolls a black pill in dripping. "Count two hundred, and then count it again."
          - to: smith
            if: [{not: {var: player.wolf_knack}}]
            do:
              - set: {player.wolf_knack: 1}
              - show: >-
                  You draw it on your palm. "Mine," says Gunnar. "Ogre size. Only made the one. Don't pull the jaws;
                  everyone pulls the jaws. Don't touch the plate. Stand on the springs, both at once." He thinks for a
                  while. "Owner's mark is underneath. Didn't ask why you're asking."
        until: [{var: player.wolf_freed}]
        do:
          - show: >-
              The jaws fall open. The foot will never bear her again, and she will never run down a deer. Then something
              squeaks, further in, and you see why an old lame wolf has needed three calves. There are four of them, and
              their eyes are just open.
          - show: >-
              You turn the trap over. The owner has punched his mark there, carefully, so that it could be returned to
              him if it did any harm: T. THACKER.
    do:
      - wait: 1
      - start: wolf_4
      - wait_until: 7
      - set: {player.wolf: 4}
      - notify: "Cry Wolf, chapter 4 of 5, is ready: Tam Thacker was seen pricing his own cows."
