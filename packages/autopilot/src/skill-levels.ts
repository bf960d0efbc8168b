/** The values of `simulate --bot`. */
export const BOT_NAMES = ['idle', 'circler', 'novice', 'intermediate', 'expert'] as const;
export type BotName = (typeof BOT_NAMES)[number];

/** The numbers that decide how well the novice, the intermediate or the expert bot plays. */
export interface BotSkill {
  /** The bot acts on a View that is this many ticks old. */
  reactionTicks: number;
  /** The bot makes a new decision once in this many ticks. */
  decisionIntervalTicks: number;
  /** How far ahead the bot predicts the path of each threat. */
  lookaheadTicks: number;
  /** The bot tracks only this many shots and enemies, nearest first. */
  maxThreats: number;
  /** The bot misjudges a threat's position by up to this many units. */
  positionErrorUnits: number;
  /** The bot considers a dash when its best walk is at least this dangerous. 1 is a certain hit. */
  dashAtDanger: number;
  /** How much extra danger the bot accepts for each shot that a dash would parry. */
  parryReward: number;
  /** The maximum error in the bot's manual aim. With `null`, the bot relies on auto-fire. */
  aimErrorTurns: number | null;
  /** The bot overrates a card by up to this much: see `valueCard`. With `null`, it picks at random. */
  cardValueError: number | null;
}

export const NOVICE_SKILL: BotSkill = {
  reactionTicks: 9,
  decisionIntervalTicks: 5,
  lookaheadTicks: 9,
  maxThreats: 5,
  positionErrorUnits: 1.5,
  dashAtDanger: 1,
  parryReward: 0,
  aimErrorTurns: null,
  cardValueError: null,
};

export const INTERMEDIATE_SKILL: BotSkill = {
  reactionTicks: 7,
  decisionIntervalTicks: 4,
  lookaheadTicks: 10,
  maxThreats: 8,
  positionErrorUnits: 1.1,
  dashAtDanger: 0.7,
  parryReward: 0.03,
  aimErrorTurns: null,
  cardValueError: 1.6,
};

export const EXPERT_SKILL: BotSkill = {
  reactionTicks: 4,
  decisionIntervalTicks: 3,
  lookaheadTicks: 12,
  maxThreats: 12,
  positionErrorUnits: 0.6,
  dashAtDanger: 0.35,
  parryReward: 0.08,
  aimErrorTurns: 0.04,
  cardValueError: 0.8,
};

/** Whether a bot builds, and so can favour a school. */
export const comparesCards = (name: BotName): boolean =>
  name === 'intermediate' || name === 'expert';
