fates:
  left_for_dead: true
  mortal: [woodcutter, fisher, tanner, carter, farmhand, dairymaid, pedlar, veteran, gate_guard, night_guard, drunk,
           shepherd, farmer_mother, cook, chandler, miller, goose_farmer, poacher]
  illness_days: 8
  graveyard: churchyard
  officiant: parson
  way_in: east_gate
  newcomers:
    - npc: newcomer_drover
      names: [Alaric, Benet, Corin, Edric, Fulke, Gervase, Jocelin, Osbert]
      do:
        - one_of:
            - in_secret: {subject: self, predicate: sold_the_herd}
            - in_secret: {subject: self, predicate: left_a_wife}
    - npc: newcomer_deckhand
      names: [Anselm, Crispin, Denzil, Everard, Hamon, Lambert, Piers, Ranulf]
      do:
        - one_of:
            - in_secret: {subject: self, predicate: sank_a_barge}
            - in_secret: {subject: self, predicate: broke_gaol}
    - npc: newcomer_widow
      names: [Avice, Clemence, Edith, Hawise, Idony, Maudlin, Sabeth, Thomasin]
      do:
        - one_of:
            - in_secret: {subject: self, predicate: buried_three}
            - in_secret: {subject: self, predicate: took_poor_box}
    - npc: newcomer_runaway
      names: [Annis, Bettris, Emmot, Isaude, Jennet, Lettice, Merrin, Sibley]
      do:
        - one_of:
            - in_secret: {subject: self, predicate: took_the_dowry}
            - in_secret: {subject: self, predicate: false_name}
  surnames: [Ashby, Blythe, Cobbold, Dunmow, Eastoe, Farrant, Gosling, Harbottle, Inchbald, Kemble, Lovell, Maddock,
             Nettleship, Orpin, Pargeter, Quarrie, Rudkin, Scrope, Tebbutt, Verrall]

elections:
  place: green
  hour: 17

# What newcomers have left behind them.
predicates:
  - &past
    predicate_id: sold_the_herd
    says: "{subject} sold another man's herd and kept the money"
    denies: "{subject} did not sell another man's herd"
    object: none
    importance: 0.75
    valence: -0.55
    ttl_seconds: 72000
  - <<: *past
    predicate_id: left_a_wife
    says: "{subject} left a wife and four children over the fell"
    denies: "{subject} did not leave a wife over the fell"
  - <<: *past
    predicate_id: sank_a_barge
    says: "{subject} sank a barge for what was in the strongbox"
    denies: "{subject} did not sink a barge"
  - <<: *past
    predicate_id: broke_gaol
    says: "{subject} broke out of the county gaol"
    denies: "{subject} did not break out of the county gaol"
  - <<: *past
    predicate_id: buried_three
    says: "{subject} buried three husbands, all of them suddenly"
    denies: "{subject} did not bury three husbands"
  - <<: *past
    predicate_id: took_poor_box
    says: "{subject} made off with a parish poor-box"
    denies: "{subject} did not make off with a poor-box"
  - <<: *past
    predicate_id: took_the_dowry
    says: "{subject} ran from a wedding with the dowry"
    denies: "{subject} did not run off with a dowry"
  - <<: *past
    predicate_id: false_name
    says: "{subject} came here under a dead woman's name"
    denies: "{subject} did not come here under a false name"
