export interface Crowd {
  columns: number;
  rows: number;
  enemies: number;
  bullets: number;
  sparks: number;
}

/** Colours are indices into the palette of 256. */
type Look = readonly [glyph: string, fg: number, bg?: number];

interface Body {
  x: number;
  y: number;
  vx: number;
  vy: number;
  look: Look;
}

export interface World {
  score(): number;
  bodies(): Body[];
  step(): void;
}

const PLAYER: Look = ['@', 15];
const ENEMIES: Look[] = [
  ['◆', 196],
  ['▲', 208],
  ['M', 201],
  ['x', 118],
];
const BULLETS: Look[] = [
  ['•', 226],
  ['•', 203],
  ['o', 213],
  ['*', 51],
];
const SPARKS_BY_AGE: Look[] = [
  ['*', 231, 130],
  ['+', 220, 52],
  ['·', 202],
  ['.', 240],
];
const SPARK_LIFE = 12;
const SPARKS_A_BURST = 10;

/** mulberry32. The game's generator is not used, so that these frames never change with it. */
function seededRandom(seed: number): () => number {
  return () => {
    seed = (seed + 0x6d2b79f5) | 0;
    let bits = Math.imul(seed ^ (seed >>> 15), seed | 1);
    bits ^= bits + Math.imul(bits ^ (bits >>> 7), bits | 61);
    return ((bits ^ (bits >>> 14)) >>> 0) / 2 ** 32;
  };
}

const sparkLook = (age: number): Look =>
  SPARKS_BY_AGE[Math.floor((age * SPARKS_BY_AGE.length) / SPARK_LIFE)] ?? PLAYER;

function move(body: Body, { columns, rows }: Crowd): void {
  if (body.x + body.vx < 1 || body.x + body.vx >= columns - 1) body.vx = -body.vx;
  if (body.y + body.vy < 2 || body.y + body.vy >= rows - 1) body.vy = -body.vy;
  body.x += body.vx;
  body.y += body.vy;
}

export function createWorld(crowd: Crowd): World {
  const random = seededRandom(1);
  const point = (): Pick<Body, 'x' | 'y'> => ({
    x: 1 + random() * (crowd.columns - 2),
    y: 2 + random() * (crowd.rows - 3),
  });

  function velocity(speed: number): Pick<Body, 'vx' | 'vy'> {
    const dx = random() - 0.5;
    const dy = random() - 0.5;
    const scale = speed / Math.sqrt(dx * dx + dy * dy);
    // Cells are twice as tall as wide.
    return { vx: dx * scale, vy: (dy * scale) / 2 };
  }

  const spawn = (count: number, speed: number, looks: Look[]): Body[] =>
    Array.from({ length: count }, (_, i) => ({
      ...point(),
      ...velocity(speed),
      look: looks[i % looks.length] ?? PLAYER,
    }));

  const actors = [
    ...spawn(crowd.bullets, 0.9, BULLETS),
    ...spawn(crowd.enemies, 0.3, ENEMIES),
    ...spawn(1, 0.6, [PLAYER]),
  ];
  let sparks: (Body & { age: number })[] = [];
  let score = 0;
  const bodies = (): Body[] => [...sparks, ...actors];

  function burst(): void {
    const origin = point();
    for (let i = 0; i < SPARKS_A_BURST; i++) {
      sparks.push({ ...origin, ...velocity(0.3 + random() * 0.7), age: 0, look: sparkLook(0) });
    }
  }

  function step(): void {
    sparks = sparks.filter((spark) => ++spark.age < SPARK_LIFE);
    if (sparks.length < crowd.sparks) burst();
    for (const spark of sparks) spark.look = sparkLook(spark.age);
    for (const body of bodies()) move(body, crowd);
    score += 1 + Math.floor(random() * 25);
  }

  // The first frame has its full share of sparks.
  for (let i = 0; i < SPARK_LIFE; i++) step();
  return { score: () => score, bodies, step };
}
