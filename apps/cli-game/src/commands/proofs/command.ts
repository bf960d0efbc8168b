import type { Command } from 'commander';
import { readDisplayOptions } from '../../options/display-options.ts';
import {
  levelOption,
  limitOption,
  PACK_HELP,
  parseMoves,
  parseSeconds,
  toPackArgument,
  TRUST_HELP,
} from './options.ts';
import type { ProofsCheckFlags } from './check.ts';
import type { ProofsRunFlags } from './run.ts';
import type { ProofsSolveFlags } from './solve.ts';

function addRun(proofs: Command): void {
  const command = proofs
    .command('run')
    .description("play moves, or each level's solution, and print the board")
    .argument('<pack...>', PACK_HELP)
    .addOption(levelOption())
    .option('--moves <moves>', 'letters: u, d, l, r, and w to wait', parseMoves)
    .option('--json', 'print the results as JSON');
  command.action(async (words: string[], flags: ProofsRunFlags) => {
    const { playPackMoves } = await import('./run.ts');
    await playPackMoves(toPackArgument(words, command), flags, readDisplayOptions(command));
  });
}

function addSolve(proofs: Command): void {
  const command = proofs
    .command('solve')
    .description('search for the shortest solution of each level')
    .argument('<pack...>', PACK_HELP)
    .addOption(levelOption())
    .option('--fast', 'settle for any solution')
    .addOption(limitOption())
    .option('--seconds <s>', 'give up a level after this long', parseSeconds)
    .option('--json', 'print the results as JSON');
  command.action(async (words: string[], flags: ProofsSolveFlags) => {
    const { solvePack } = await import('./solve.ts');
    await solvePack(toPackArgument(words, command), flags, readDisplayOptions(command));
  });
}

function addCheck(proofs: Command): void {
  const command = proofs
    .command('check')
    .description('prove that each level can be won, and that its claims hold')
    .argument('[pack...]', `${PACK_HELP}; without one, the built-in worlds`)
    .addOption(levelOption())
    .addOption(limitOption())
    .option('--json', 'print the results as JSON');
  command.action(async (words: string[], flags: ProofsCheckFlags) => {
    const { checkPacks } = await import('./check.ts');
    await checkPacks(
      words.length > 0 ? toPackArgument(words, command) : undefined,
      flags,
      readDisplayOptions(command),
    );
  });
}

function addShare(proofs: Command): void {
  proofs
    .command('share')
    .description('print a pack as a code for pasting')
    .argument('<pack...>', PACK_HELP)
    .action(async (words: string[], _flags: unknown, command: Command) => {
      const { printShareCode } = await import('./share.ts');
      await printShareCode(toPackArgument(words, command));
    });
}

function addImport(proofs: Command): void {
  proofs
    .command('import')
    .description('add a pack to the Index')
    .argument('<file-or-code...>', 'a pack file, any text with a share code in it, or - for stdin')
    .action(async (words: string[], _flags: unknown, command: Command) => {
      const { importPack } = await import('./import.ts');
      await importPack(toPackArgument(words, command));
    });
}

export function addProofsCommand(program: Command): void {
  const proofs = program
    .command('proofs')
    .description('play the word-rule puzzle, or work on a pack of its levels')
    .argument('[pack]', 'a pack file, a share code, or the id of a world; without one, the Index')
    .option('--trust', TRUST_HELP);
  proofs.action(async (pack: string | undefined) => {
    const { playProofs } = await import('./play.ts');
    await playProofs(
      readDisplayOptions(proofs),
      pack === undefined ? null : toPackArgument([pack], proofs),
    );
  });
  for (const add of [addRun, addSolve, addCheck, addShare, addImport]) add(proofs);
}
