import { back, standStillUntil, startRun, takeEachPick } from './steps.ts';

const MS_PER_DAY = 24 * 60 * 60 * 1000;
const DAYS_AGO = [1, 2, 3, 4, 5, 8, 9, 10, 11, 12, 13, 16, 17, 20, 21, 22, 27, 33, 34, 40];

function storeDay(daysAgo) {
  const day = new Date(Date.now() - daysAgo * MS_PER_DAY).toISOString().slice(0, 10);
  const marks = [...(daysAgo % 8 === 0 ? ['late'] : []), ...(daysAgo % 5 === 0 ? ['won'] : [])];
  const tries = [[day, 1, 'a', 12_840 + daysAgo, 14, marks]];
  return [`daily/${day.slice(0, 7)}.${daysAgo}.json`, JSON.stringify({ version: 1, tries })];
}

/** A streak of five days up to yesterday, and other days before it. */
export const DAILY_TRIES = Object.fromEntries(DAYS_AGO.map(storeDay));

export async function walkDaily(walk) {
  const { game, player, look } = walk;
  await look('title-streak', 'Title');
  await player.choose('records');
  await game.waitForScreen('Records');
  await player.showNextTab();
  await player.showNextTab();
  await game.page.locator('.calendar').waitFor();
  await look('calendar', 'Records');
  await player.chooseNamed('Previous month');
  await look('calendar-earlier', 'Records');
  await back(player);

  await startRun(walk, 'day=2026-03-01');
  for (let screen; screen !== 'Game over'; { screen } = await game.read()) {
    await takeEachPick(walk);
    await standStillUntil(walk, /./);
  }
  await look('daily-game-over', 'Game over');
  await player.act('action:share', 't');
  await look('share', 'Share your result');
}
