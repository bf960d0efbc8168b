import type { Command } from 'commander';
import { appearanceOf } from '../arguments/display.ts';
import {
  levelOption,
  limitOption,
  PACK_HELP,
  packOf,
  parseMoves,
  parseSeconds,
} from '../arguments/proofs.ts';
import type { CheckFlags } from '../proofs/check.ts';
import type { RunFlags } from '../proofs/run.ts';
import type { SolveFlags } from '../proofs/solve.ts';
import { interruptible } from '../interruptible.ts';

function addRun(proofs: Command): void {
  const command = proofs
    .command('run')
    .description("play moves, or each level's solution, and print the board")
    .argument('<pack...>', PACK_HELP)
    .addOption(levelOption())
    .option('--moves <moves>', 'letters: u, d, l, r, and w to wait', parseMoves)
    .option('--json', 'print the results as JSON');
  command.action(async (words: string[], flags: RunFlags) => {
    const { runPack } = await interruptible(import('../proofs/run.ts'));
    runPack(packOf(words), flags, appearanceOf(command));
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
  command.action(async (words: string[], flags: SolveFlags) => {
    const { solvePack } = await interruptible(import('../proofs/solve.ts'));
    solvePack(packOf(words), flags, appearanceOf(command));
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
  command.action(async (words: string[], flags: CheckFlags) => {
    const { checkPacks } = await interruptible(import('../proofs/check.ts'));
    checkPacks(words.length > 0 ? packOf(words) : undefined, flags, appearanceOf(command));
  });
}

function addShare(proofs: Command): void {
  proofs
    .command('share')
    .description('print a pack as a code for pasting')
    .argument('<pack...>', PACK_HELP)
    .action(async (words: string[]) => {
      const { sharePack } = await import('../proofs/share.ts');
      sharePack(packOf(words));
    });
}

function addImport(proofs: Command): void {
  proofs
    .command('import')
    .description('add a pack to the Index')
    .argument('<file-or-code...>', 'a pack file, or a share code even if spaces break it up')
    .action(async (words: string[]) => {
      const { importPack } = await import('../proofs/import.ts');
      importPack(packOf(words));
    });
}

export function addProofsCommand(program: Command): void {
  const proofs = program
    .command('proofs')
    .description('play the word-rule puzzle, or work on a pack of its levels')
    .argument('[pack]', `${PACK_HELP}; without one, the Index`);
  proofs.action(async (pack: string | undefined) => {
    const { playProofs } = await import('../proofs/play.ts');
    playProofs(appearanceOf(proofs), pack);
  });
  for (const add of [addRun, addSolve, addCheck, addShare, addImport]) add(proofs);
}
