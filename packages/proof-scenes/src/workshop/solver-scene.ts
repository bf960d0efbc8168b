// Runs the solver on the draft for a part of each tick, so that the screen keeps updating and the
// player can stop the search.
import { createSearch, type SearchResult } from '@void-gladiator/proof-core';
import type { BoardView, Scene, SceneRequest } from '@void-gladiator/protocol';
import {
  closeScene,
  formatCount,
  formatNumber,
  handleCommand,
  handleCommands,
  listKeyHints,
  type ActionsAndHints,
} from '@void-gladiator/ui';
import { MAX_SEARCH_STATES, SEARCH_SLICE_MS } from '../search-limits.ts';
import { showEditorMessage, type EditorState } from './editor-state.ts';
import { createWorkshopView } from './workshop-view.ts';

function reportResult(editor: EditorState, { result, solution, states }: SearchResult): void {
  if (solution) {
    editor.history.recordSolution(solution);
    const moves = formatCount(solution.length, 'move');
    showEditorMessage(editor, `Solvable in ${moves}: ${solution.join('')}`, 'gold');
  } else if (result === 'UNSOLVED') {
    showEditorMessage(editor, 'It cannot be won: every way was tried.', 'danger');
  } else {
    showEditorMessage(
      editor,
      `No answer in ${formatNumber(states)} positions. It may still be solvable.`,
    );
  }
}

/** The scene covers the Workshop until the search ends or the player stops it. */
export function createSolverScene(editor: EditorState, nowMs: () => number): Scene {
  const search = createSearch(editor.history.level(), { limit: MAX_SEARCH_STATES });

  function continueSearch(): SceneRequest[] {
    const deadlineMs = nowMs() + SEARCH_SLICE_MS;
    const result = search.advanceUntil(() => nowMs() >= deadlineMs);
    if (result === null) return [];
    reportResult(editor, result);
    return closeScene();
  }

  function stop(): SceneRequest[] {
    showEditorMessage(editor, `Stopped after ${formatNumber(search.states())} positions.`, 'dim');
    return closeScene();
  }

  const actions = (): ActionsAndHints => [
    { name: 'stop', keys: ['back', 'cancel'], label: 'Stop', run: stop },
  ];

  return {
    inputMode: () => 'board',
    update({ ui }) {
      const requests = handleCommands(ui, (command) => handleCommand({ actions }, command));
      return requests.length > 0 ? requests : continueSearch();
    },
    project() {
      const progress = `${formatNumber(search.states())} of at most ${formatNumber(MAX_SEARCH_STATES)} positions`;
      const message = { text: `Searching: ${progress}`, tone: 'accent' } as const;
      const board: BoardView = {
        ...createWorkshopView(editor, listKeyHints(actions())),
        cursor: null,
        isSearching: true,
        message,
      };
      return { arena: null, screen: null, board };
    },
  };
}
