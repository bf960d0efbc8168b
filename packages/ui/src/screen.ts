import type {
  InputMode,
  Scene,
  SceneRequest,
  ScreenView,
  UiCommand,
} from '@void-gladiator/protocol';
import { findAction, hintsOf, type ActionList } from './actions.ts';

/** How a screen responds to input. */
export interface ScreenControls {
  /** Called for every command and frame, so the list can change. */
  actions(): ActionList;
  /** Handles the commands that run no action, usually by passing them to a menu or a form. */
  otherwise?(command: UiCommand): SceneRequest[];
}

/** Everything that a screen with no arena or board has to define. */
export interface ScreenDefinition extends ScreenControls {
  /** The default is `menu`. */
  inputMode?(): InputMode;
  content(): Omit<ScreenView, 'hints'>;
}

/** Runs the action for one command. */
export const handleCommand = (controls: ScreenControls, command: UiCommand): SceneRequest[] =>
  findAction(controls.actions(), command)?.run() ?? controls.otherwise?.(command) ?? [];

/**
 * Handles one tick's commands in order. A request may change the scene, so the commands after it
 * are forwarded: keys then do the same thing however fast they were typed.
 */
export function handleCommands(
  commands: readonly UiCommand[],
  handle: (command: UiCommand) => SceneRequest[],
): SceneRequest[] {
  for (const [index, command] of commands.entries()) {
    const requests = handle(command);
    if (requests.length === 0) continue;
    const rest = commands.slice(index + 1);
    return rest.length > 0 ? [...requests, { type: 'forward', commands: rest }] : requests;
  }
  return [];
}

/** Makes a scene from a list of actions and the content to show. */
export const createScreen = (definition: ScreenDefinition): Scene => ({
  inputMode: () => definition.inputMode?.() ?? 'menu',
  update: ({ ui }) => handleCommands(ui, (command) => handleCommand(definition, command)),
  project: () => ({
    arena: null,
    screen: { ...definition.content(), hints: hintsOf(definition.actions()) },
  }),
});
