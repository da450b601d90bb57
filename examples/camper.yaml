personalities:
  camper:
    weights: {camp: 1.5}
roster: [camper, berserker, sniper, survivor]
