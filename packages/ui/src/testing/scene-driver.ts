import { actionRegion } from '../actions.ts';

/** Runs a scene, and the scenes that it pushes, as the client would. */
export function driveScene(first) {
  const stack = [first];
  const frame = () => stack.at(-1).project();

  /** Runs one tick. Returns the requests that are left for the client, such as the last `close`. */
  function send(...ui) {
    const requests = stack.at(-1).update({ actions: [], ui, actionKeysIdleMs: Infinity });
    return requests.flatMap((request, index) => {
      const isReplaced = requests[index + 1]?.type === 'push';
      if (request.type === 'push') stack.push(request.scene);
      else if (request.type === 'close' && (stack.length > 1 || isReplaced)) stack.pop();
      else return [request];
      return [];
    });
  }

  const click = (region) => send({ type: 'click', region });

  return {
    send,
    click,
    frame,
    inputMode: () => stack.at(-1).inputMode(),
    /** Everything on screen, as one string to search. */
    shown: () => JSON.stringify(frame()),
    press: (type) => send({ type }),
    step: (direction) => send({ type: 'step', direction }),
    key: (key) => send({ type: 'key', key }),
    type: (text) => send({ type: 'text', text }),
    wait: (ticks) => Array.from({ length: ticks }, () => send()).flat(),
    clickAction: (name) => click(actionRegion(name)),
    /** Clicks the hint with this label. */
    clickHint: (label) => click(frame().screen.hints.find((hint) => hint.label === label).region),
    /** Clicks the menu item whose label starts with this text. */
    choose(label) {
      const { items } = frame().screen.blocks.find(({ type }) => type === 'menu');
      return click(items.find((item) => item.label.startsWith(label)).id);
    },
    /** Replaces the text of the fields with these labels, and submits the form. */
    fill(values) {
      for (const [label, text] of Object.entries(values)) {
        click(label);
        send({ type: 'erase', reach: 'line' }, { type: 'text', text });
      }
      return send({ type: 'confirm' });
    },
  };
}
