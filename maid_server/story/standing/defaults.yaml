# The points suit a village of about forty. A world adds ranks, or replaces one by using its id.
ranks:
  - {rank_id: unknown, side: fame, title: Unknown, power: 30, recovery: 4, gems: 1}
  - {rank_id: noticed, side: fame, title: Noticed, points: 4, power: 5, bounty: 0.1}
  - {rank_id: well_liked, side: fame, title: Well Liked, points: 18, deeds: 1, power: 5, gems: 1}
  - {rank_id: admired, side: fame, title: Admired, points: 75, deeds: 3, power: 10, recovery: 2, bounty: 0.15, brings: a quarrel to judge}
  - {rank_id: hero, side: fame, title: Hero, points: 250, deeds: 8, power: 10, gems: 1, bounty: 0.25, brings: a name that can silence an accuser}
  - {rank_id: legend, side: fame, title: Legend, points: 650, deeds: 20, power: 20, recovery: 4, gems: 1, bounty: 0.5}

  - {rank_id: blameless, side: infamy, title: Blameless}
  - {rank_id: suspect, side: infamy, title: Suspect, points: 4, power: 5, grip: 0.05, brings: crooked work}
  - {rank_id: rogue, side: infamy, title: Rogue, points: 40, deeds: 2, power: 5, gems: 1, brings: pay for threats and thefts}
  - {rank_id: scoundrel, side: infamy, title: Scoundrel, points: 150, deeds: 5, power: 10, recovery: 2, grip: 0.05, brings: "shopkeepers who pay to be left alone ('extort NAME')"}
  - {rank_id: villain, side: infamy, title: Villain, points: 400, deeds: 10, power: 10, gems: 1, grip: 0.1}
  - {rank_id: notorious, side: infamy, title: Notorious, points: 1000, deeds: 20, power: 20, recovery: 4, gems: 1}
