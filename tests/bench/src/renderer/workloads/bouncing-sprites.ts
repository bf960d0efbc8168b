// A stand-in for a fight, which never changes with the game's rules: sprites that bounce in a box.

/** The size of the window, and how many sprites of each kind it holds. */
export interface SpriteSceneSpec {
  columns: number;
  rows: number;
  enemies: number;
  bullets: number;
  sparks: number;
}

/** Colours are indices into the palette of 256. */
type SpriteLook = readonly [glyph: string, fg: number, bg?: number];

interface Sprite {
  x: number;
  y: number;
  vx: number;
  vy: number;
  look: SpriteLook;
}

export interface SpriteScene {
  score(): number;
  sprites(): Sprite[];
  step(): void;
}

const PLAYER: SpriteLook = ['@', 15];
const ENEMIES: SpriteLook[] = [
  ['◆', 196],
  ['▲', 208],
  ['M', 201],
  ['x', 118],
];
const BULLETS: SpriteLook[] = [
  ['•', 226],
  ['•', 203],
  ['o', 213],
  ['*', 51],
];
const SPARKS_BY_AGE: SpriteLook[] = [
  ['*', 231, 130],
  ['+', 220, 52],
  ['·', 202],
  ['.', 240],
];
const SPARK_LIFE_FRAMES = 12;
const SPARKS_PER_BURST = 10;

/** The mulberry32 generator. Using the game's own would change these frames whenever it changed. */
function createSeededRandom(seed: number): () => number {
  return () => {
    seed = (seed + 0x6d2b79f5) | 0;
    let bits = Math.imul(seed ^ (seed >>> 15), seed | 1);
    bits ^= bits + Math.imul(bits ^ (bits >>> 7), bits | 61);
    return ((bits ^ (bits >>> 14)) >>> 0) / 2 ** 32;
  };
}

const sparkLook = (age: number): SpriteLook =>
  SPARKS_BY_AGE[Math.floor((age * SPARKS_BY_AGE.length) / SPARK_LIFE_FRAMES)] ?? PLAYER;

function move(sprite: Sprite, { columns, rows }: SpriteSceneSpec): void {
  if (sprite.x + sprite.vx < 1 || sprite.x + sprite.vx >= columns - 1) sprite.vx = -sprite.vx;
  if (sprite.y + sprite.vy < 2 || sprite.y + sprite.vy >= rows - 1) sprite.vy = -sprite.vy;
  sprite.x += sprite.vx;
  sprite.y += sprite.vy;
}

export function createSpriteScene(spec: SpriteSceneSpec): SpriteScene {
  const random = createSeededRandom(1);
  const randomPoint = (): Pick<Sprite, 'x' | 'y'> => ({
    x: 1 + random() * (spec.columns - 2),
    y: 2 + random() * (spec.rows - 3),
  });

  function randomVelocity(speed: number): Pick<Sprite, 'vx' | 'vy'> {
    const dx = random() - 0.5;
    const dy = random() - 0.5;
    const scale = speed / Math.sqrt(dx * dx + dy * dy);
    // Cells are twice as tall as wide.
    return { vx: dx * scale, vy: (dy * scale) / 2 };
  }

  const spawn = (count: number, speed: number, looks: SpriteLook[]): Sprite[] =>
    Array.from({ length: count }, (_, i) => ({
      ...randomPoint(),
      ...randomVelocity(speed),
      look: looks[i % looks.length] ?? PLAYER,
    }));

  const actors = [
    ...spawn(spec.bullets, 0.9, BULLETS),
    ...spawn(spec.enemies, 0.3, ENEMIES),
    ...spawn(1, 0.6, [PLAYER]),
  ];
  let sparks: (Sprite & { age: number })[] = [];
  let score = 0;
  const sprites = (): Sprite[] => [...sparks, ...actors];

  function spawnSparkBurst(): void {
    const origin = randomPoint();
    for (let i = 0; i < SPARKS_PER_BURST; i++) {
      sparks.push({
        ...origin,
        ...randomVelocity(0.3 + random() * 0.7),
        age: 0,
        look: sparkLook(0),
      });
    }
  }

  function step(): void {
    sparks = sparks.filter((spark) => ++spark.age < SPARK_LIFE_FRAMES);
    if (sparks.length < spec.sparks) spawnSparkBurst();
    for (const spark of sparks) spark.look = sparkLook(spark.age);
    for (const sprite of sprites()) move(sprite, spec);
    score += 1 + Math.floor(random() * 25);
  }

  // Runs ahead, so that the first frame already has the full number of sparks.
  for (let i = 0; i < SPARK_LIFE_FRAMES; i++) step();
  return { score: () => score, sprites, step };
}
