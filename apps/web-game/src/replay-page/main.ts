// The script of an exported page. `generatePage` in `clips` writes the HTML around it.
import '../page/base.css';
import './page-message.css';
import { parseRunFile, ReplayError } from '@void-gladiator/replay';
import { readEmbeddedReplay } from './embedded-replay.ts';
import { startPlayer } from './start-player.tsx';

function showError({ message }: ReplayError): void {
  const paragraph = document.querySelector('.page-message > p');
  if (paragraph) paragraph.textContent = `${message} Ask for the file again.`;
}

// The replay comes after this script.
addEventListener('DOMContentLoaded', () => {
  const bytes = readEmbeddedReplay(document.querySelector('#replay')?.textContent ?? '');
  // The page already says that it may have been cut short.
  if (bytes.length === 0) return;
  try {
    startPlayer(parseRunFile({ name: 'This page', bytes }), bytes);
  } catch (error) {
    if (!(error instanceof ReplayError)) throw error;
    showError(error);
  }
});
