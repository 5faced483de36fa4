rooms:
  - room_id: mill_lane
    name: Mill Lane
    zone: riverside
    tags: [outdoors]
    description: >-
      The lane drops south from the square between garden walls, white in the ruts with spilled flour.
    exits: {north: square, south: green}

  - room_id: green
    name: The Green
    zone: riverside
    tags: [outdoors]
    description: >-
      A goose-cropped green with a maypole and a pair of stocks. The herbalist's is to the west, and the stable to
      the east.
    details:
      stocks: A brass plate says FOR LIARS. They have never been big enough.
    contains: {staff: 1}
    exits: {north: mill_lane, east: stable, south: bridge, west: stillroom}

  - room_id: stillroom
    name: The Herbalist's
    zone: riverside
    tags: [still]
    description: >-
      Bunches of leaves hang so low that everyone who comes in has to bow. A copper still ticks in the corner.
    exits: {east: green}

  - room_id: stable
    name: The Stable
    zone: riverside
    description: >-
      Warm, dim and full of slow chewing. A ladder leads to the hayloft.
    exits: {west: green, up: hayloft}

  - room_id: hayloft
    name: The Hayloft
    zone: riverside
    description: >-
      Somebody has made a nest in the hay, and lined it with things that other people have been looking for.
    details:
      nest: Buttons, a garter, half a pair of spectacles.
    contains: {thimble: 1}
    exits: {down: stable}

  - room_id: bridge
    name: The Old Bridge
    zone: riverside
    tags: [outdoors]
    description: >-
      The river Tattle chatters under two arches and a third that is propped on six-year-old trestles. The mill
      is to the west.
    details:
      arch: A sign says that the bridge fund is in safe hands.
    exits: {north: green, east: riverbank, south: water_meadow, west: mill}
    reactions:  # these remember ../tales
      - &arch
        when: command
        verbs: [look, l, examine, x, read]
        words: [arch, sign, trestles]
        if: [{var: player.creditor_end, is: truth}]
        do: [{show: "The sign that said SAFE HANDS has been turned round. It now says MASON WANTED, in the reeve's own writing."}]
      - <<: *arch
        if: [{var: player.creditor_end, is: arch}]
        do: [{show: "The nettles are down, and six years of dressed stone is stacked ready for the mason."}]

  - room_id: mill
    name: The Mill
    zone: riverside
    tags: [millstone]
    description: >-
      The whole building trembles with the wheel. Sacks go up, flour comes down, and a little of each goes missing
      on the way.
    exits: {east: bridge, up: mill_loft}

  - room_id: mill_loft
    name: The Mill Loft
    zone: riverside
    description: >-
      The family sleeps here among the sacks, and cannot sleep anywhere quiet.
    exits: {down: mill}

  - room_id: riverbank
    name: The Riverbank
    zone: riverside
    tags: [outdoors]
    description: >-
      Nets dry on poles beside a pool where the water slows down to think. A hut stands to the east, and a path runs
      northeast among willows.
    contains: {reed: 2}
    exits: {northeast: willow_walk, east: fisher_hut, west: bridge}

  - room_id: fisher_hut
    name: The Fisher's Hut
    zone: riverside
    description: >-
      Tarred boards, smoked eels, and on the wall the chalk outline of a pike that is redrawn a little longer every
      year.
    details:
      outline: It has reached the door.
    exits: {west: riverbank}

  - room_id: willow_walk
    name: The Willow Walk
    zone: riverside
    tags: [outdoors]
    description: >-
      Willows hang to the ground on both sides, making a green passage that couples believe to be private.
    exits: {east: glade, southwest: riverbank}

  - room_id: water_meadow
    name: The Water Meadow
    zone: riverside
    tags: [outdoors]
    description: >-
      Kingcups and wet feet. The smell from the west is the tannery; the noise from the south is Garland's geese.
    contains: {herb: 2}
    exits: {north: bridge, south: garland_yard, west: tannery}

  - room_id: tannery
    name: The Tannery
    zone: riverside
    tags: [vat]
    description: >-
      Hides soak in pits of something that you decide not to ask about. The tanner sleeps here, and has stopped
      noticing.
    exits: {east: water_meadow}

  - room_id: garland_yard
    name: Garland's Yard
    zone: riverside
    tags: [outdoors]
    description: >-
      A low, damp farm of geese and cabbages, with a very new fence along the side that faces the Thackers, two
      miles off.
    exits: {north: water_meadow, east: garland_house}

  - room_id: garland_house
    name: Garland's Farmhouse
    zone: riverside
    description: >-
      Goose-down quilts, goose-grease lamps, and a map of a disputed field stuck full of pins.
    exits: {west: garland_yard}
