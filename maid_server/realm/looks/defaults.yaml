# The traits that people are given when content names none. A world adds to these, or replaces one by using its id.

traits:
  - {trait_id: a heavy build, kind: build, trace: the deep tread of somebody heavy}
  - {trait_id: a slight build, kind: build, trace: the shallow tread of somebody slight}
  - {trait_id: long legs, kind: build, trace: the stride of somebody long in the leg}
  - {trait_id: a limp, kind: build, trace: the uneven tread of somebody with a limp}

  - {trait_id: red hair, kind: hair, trace: a red hair}
  - {trait_id: black hair, kind: hair, trace: a black hair}
  - {trait_id: fair hair, kind: hair, trace: a fair hair}
  - {trait_id: brown hair, kind: hair, trace: a brown hair}
  - {trait_id: grey hair, kind: hair, trace: a grey hair}

  - {trait_id: hobnailed boots, kind: footwear, trace: the prints of hobnailed boots, shows_in_disguise: true}
  - {trait_id: wooden clogs, kind: footwear, trace: the prints of wooden clogs, shows_in_disguise: true}
  - {trait_id: soft shoes, kind: footwear, trace: the prints of soft shoes, shows_in_disguise: true}
  - {trait_id: heeled boots, kind: footwear, trace: the prints of heeled boots, shows_in_disguise: true}

  - {trait_id: floury hands, kind: mark, trace: a smear of flour, trades: [baker, miller, cook]}
  - {trait_id: sooty hands, kind: mark, trace: a smudge of soot, trades: [smith, blacksmith, woodcutter, artisan]}
  - {trait_id: inky fingers, kind: mark, trace: an inky thumbprint, trades: [clerk, priest, merchant, shopkeeper]}
  - {trait_id: a smell of ale, kind: mark, trace: a whiff of stale ale, trades: [innkeeper, bartender, brewer]}
  - {trait_id: a smell of the byre, kind: mark, trace: a wisp of dirty straw, trades: [farmer, shepherd, labourer]}
  - {trait_id: oily cuffs, kind: mark, trace: a streak of oil, trades: [guard, soldier, watchman]}
