help:
  - topic: disguises
    keywords: [disguise, mask, masks, hood, hide]
    text: >-
      'wear' a hood, a mask or a veil, and others see only a figure, and one of your traits. What it does is laid at its
      door and not yours, until somebody sees it go on or come off, or finds it on you. Whoever wears the same hood is the
      same figure, so one left on a sleeper can hang them: 'slip hood on NAME'. Another's boots leave another's prints.

      No shop sells such things. The mummers put theirs away somewhere high in the chapel, the dead below it do not need
      their linen, and there is more than hay in the hayloft.
  - topic: crime
    keywords: [crimes, villain, villainy, frame, framing, lie, lying]
    text: |-
      Only what is seen, or believed, counts against you.
        Take       'steal from NAME'. It is easiest on a sleeper. See 'help disguises'.
        Lie        'tell NAME that ...'. Choose the hearer: a wife, a creditor, a guard. See 'claims'.
        Frame      'steal THING from NAME', 'slip THING on' a sleeper, then 'accuse NAME of case N' (see 'cases').
                   One witness seldom convicts, even with a false memory ('help plant'). Goods found on them weigh more.
        Squeeze    'blackmail' somebody with a secret. 'errands' may put one in your hands.
        Hire out   Once you are a Suspect, or have dug dirt, 'errands' has crooked work. Each job leads to a worse.
        Take over  A Suspect can 'look pegs' in West Street, for work by day and night, tools of the trade, and a hold on the village.
        Bully      'insult' or 'threaten'. A Scoundrel can 'extort'. If others lie about you, 'refute'.
        If caught  Run, 'pay', 'bribe' or 'surrender'. To live it down, 'apologise' to whom you wronged.
