import { chooseProof, findProof, SAY_SO } from '../built-in-proofs.ts';
import { followLink, RELEASE_CODE } from '../links.ts';
import { back } from './steps.ts';

export async function walkProofs({ game, player, look }) {
  await player.choose('proofs');
  await look('index', 'INDEX');
  await player.act('action:help', 'h');
  await look('how-to-play', 'HOW TO PLAY');
  for (const page of ['properties', 'hints']) {
    await player.showNextTab();
    await look(`how-to-play-${page}`, 'HOW TO PLAY');
  }
  await back(player);
  await player.act('action:gift', 'g');
  await look('gift', 'Gift');
  await back(player);
  await chooseProof(player, SAY_SO);
  await look('proof', null);
  await player.act('action:hint', 'h');
  await look('proof-hint', null);
  await player.act('action:pause', 'Escape');
  await look('proof-pause', 'PAUSED');
  await player.choose('resume');
  for (let move = 0; move < 8; move++) await player.step('right');
  await look('proof-won', 'Q.E.D.');
  await player.act('action:undo', 'z');
  await game.expect(({ board }) => board.won).toBe(false);
  await player.step('right');
  await game.waitForScreen('Q.E.D.');
  await player.act('action:leave', 'Escape');
  await look('index-solved', 'INDEX');
  await player.choose(findProof('first-rules', 'scared-to-death').region);
  await game.expect(({ board }) => board?.title).toBe('Scared to Death');
  for (let move = 0; move < 5; move++) await player.step('right');
  await game.page.getByText('Nothing is YOU').waitFor();
  await look('proof-lost', null);
  await followLink(game, `proof=${RELEASE_CODE}`);
  await game.page.getByText('is new to the Index').waitFor();
  await look('gift-preview', null);
}
