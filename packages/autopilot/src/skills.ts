export const SKILL_NAMES = ['idle', 'circler', 'novice', 'expert'] as const;
export type SkillName = (typeof SKILL_NAMES)[number];

/** How well a bot that fights does so. */
export interface Skill {
  /** It acts on a View this old. */
  reactionTicks: number;
  /** It changes its mind no more often than this. */
  thinkTicks: number;
  /** How far ahead it follows each threat's course. */
  foresightTicks: number;
  /** It keeps track of this many shots and bodies, the nearest. */
  attention: number;
  /** It misjudges where a thing is by up to this many units. */
  blurUnits: number;
  /** It dashes once the best walk is this dangerous: 1 is a sure hit. */
  dashAtDanger: number;
  /** What it will risk, in sure hits, for each shot that a dash would parry. */
  parryWorth: number;
  /** How far its aim by hand strays, in turns; `null` leaves the gun to fire by itself. */
  aimErrorTurns: number | null;
  /** Whether it weighs the cards on offer, or takes any. */
  readsCards: boolean;
}

export const NOVICE: Skill = {
  reactionTicks: 9,
  thinkTicks: 5,
  foresightTicks: 9,
  attention: 5,
  blurUnits: 1.5,
  dashAtDanger: 1,
  parryWorth: 0,
  aimErrorTurns: null,
  readsCards: false,
};

export const EXPERT: Skill = {
  reactionTicks: 4,
  thinkTicks: 3,
  foresightTicks: 12,
  attention: 12,
  blurUnits: 0.6,
  dashAtDanger: 0.35,
  parryWorth: 0.08,
  aimErrorTurns: 0.04,
  readsCards: true,
};
