// Bots that play the game. Like a player, a bot sees only the View and sends only actions.
export { createAutopilot } from './autopilot.ts';
export { BOT_NAMES, comparesCards, type BotName } from './skill-levels.ts';
export { playBotTick } from './bot-tick.ts';
export { PICK_STYLES, type PickOptions, type PickStyle } from './choose-card.ts';
