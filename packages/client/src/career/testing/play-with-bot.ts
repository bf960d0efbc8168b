import { createAutopilot, playBotTick } from '@void-gladiator/autopilot';

/** Lets a bot play until the run is over, or until `isDone` accepts a View. */
export function playWithBot(match, botName, isDone) {
  const bot = createAutopilot(botName, match.options.seed);
  while (match.view().phase !== 'over' && !isDone(match.view())) playBotTick(match, bot);
}
