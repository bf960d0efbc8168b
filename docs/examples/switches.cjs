// A pack with a mechanic of its own. Play it with: void-gladiator proofs --trust switches.cjs
module.exports = {
  version: 1,
  rules: 2,
  id: 'switches',
  title: 'Switches',
  nouns: { lever: { glyph: '/', color: 'yellow', sound: 'clank' } },
  // These have no effects. They are words for the mechanic to look for.
  properties: {
    flip: { color: 'yellow', explanation: 'Step on it to turn the power on or off.' },
    on: { color: 'green', explanation: 'It blocks the way while the power is on.' },
    off: { color: 'red', explanation: 'It blocks the way while the power is off.' },
  },
  mechanics: {
    power: {
      state: { version: 1, initial: { isOn: false } },
      hooks: {
        afterSteps(turn) {
          for (const { to } of turn.steps) {
            if (turn.piecesAt(to).some((piece) => piece.properties.includes('flip'))) {
              turn.state.isOn = !turn.state.isOn;
            }
          }
        },
        blocks: (piece, state) => piece.properties.includes(state.isOn ? 'on' : 'off'),
        describe: (state) => `The power is ${state.isOn ? 'on' : 'off'}.`,
      },
    },
  },
  legend: {
    h: { thing: 'hero' },
    f: { thing: 'flag' },
    w: { thing: 'wall' },
    g: { thing: 'grass' },
    l: { thing: 'lever' },
    H: { word: 'hero' },
    F: { word: 'flag' },
    W: { word: 'wall' },
    G: { word: 'grass' },
    L: { word: 'lever' },
    '=': { word: 'is' },
    Y: { word: 'you' },
    V: { word: 'win' },
    '/': { word: 'flip' },
    1: { word: 'on' },
    0: { word: 'off' },
  },
  levels: [
    {
      id: 'airlock',
      title: 'Airlock',
      hint: 'The walls and the grass are never open together.',
      // prettier-ignore
      rows: [
        'H=Y#F=V#L',
        '########=',
        'l.w..g.#/',
        '..w..g.##',
        'h.w.lg.f#',
        '#########',
        'W=0#G=1##',
      ],
      solution: 'uuddrrrrrrr',
    },
  ],
};
