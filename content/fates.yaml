fates:
  left_for_dead: true
  mortal: [woodcutter, fisher, tanner, carter, farmhand, dairymaid, pedlar, veteran, gate_guard, night_guard, drunk,
           shepherd, farmer_mother, cook, chandler, miller, goose_farmer, poacher]
  illness_days: 8
  graveyard: churchyard
  officiant: parson
  way_in: east_gate
  newcomers:
    - {npc: newcomer_drover, names: [Alaric, Benet, Corin, Edric, Fulke, Gervase, Jocelin, Osbert]}
    - {npc: newcomer_deckhand, names: [Anselm, Crispin, Denzil, Everard, Hamon, Lambert, Piers, Ranulf]}
    - {npc: newcomer_widow, names: [Avice, Clemence, Edith, Hawise, Idony, Maudlin, Sabeth, Thomasin]}
    - {npc: newcomer_runaway, names: [Annis, Bettris, Emmot, Isaude, Jennet, Lettice, Merrin, Sibley]}
  surnames: [Ashby, Blythe, Cobbold, Dunmow, Eastoe, Farrant, Gosling, Harbottle, Inchbald, Kemble, Lovell, Maddock,
             Nettleship, Orpin, Pargeter, Quarrie, Rudkin, Scrope, Tebbutt, Verrall]

elections:
  place: green
  hour: 17
