import { parseArgs } from 'node:util';
import { messageOf } from '../errors.ts';
import { animate } from './animate.ts';
import { assets } from './assets.ts';
import { type Command, type Options, oneLine, type Plan, type Terminal, UsageError } from './command.ts';
import { convert } from './convert.ts';
import { info } from './info.ts';
import { motion } from './motion.ts';
import { rig } from './rig.ts';
import { serve } from './serve.ts';

export const COMMANDS: readonly Command[] = [animate, rig, convert, motion, info, assets, serve];
export const EXIT = { done: 0, failed: 1, misused: 2 };

const HELP = `Usage: animesh COMMAND ...

Commands:
${COMMANDS.map(({ name, summary }) => `  ${name.padEnd(10)}${summary}`).join('\n')}

"animesh COMMAND --help" describes one.`;

/** Runs a command line without the program's name, and resolves to its exit status. */
export async function runCli(words: readonly string[], terminal: Terminal): Promise<number> {
  // One bad motion fails every model that it was meant for, and is worth one line.
  const said = new Set<string>();
  const complain = (text: string) => {
    if (!said.has(text)) terminal.complain(`animesh: ${oneLine(text)}`);
    said.add(text);
  };
  const asksForHelp = ['--help', '-h', 'help'].includes(words[0]);
  const [name, ...rest] = words.slice(asksForHelp ? 1 : 0);
  const named = COMMANDS.find((candidate) => candidate.name === name);
  const verb = named?.verbs?.find((candidate) => candidate.name === rest[0]);
  const [command, args] = [verb ?? named, rest.slice(verb ? 1 : 0)];
  try {
    if (asksForHelp) {
      terminal.print(command?.help ?? HELP);
      return EXIT.done;
    }
    if (!command) throw new UsageError(name === undefined ? 'no command is given' : `"${name}" is not a command`);
    const { values, positionals } = parse(command, args.slice(0, command.verbs ? 1 : undefined));
    if (!values.help) return await carryOut(command.plan(positionals, values), terminal, complain);
    terminal.print(command.help);
    return EXIT.done;
  } catch (error) {
    const misused = error instanceof UsageError;
    const helping = ['animesh', named?.name, verb?.name, '--help'].filter(Boolean).join(' ');
    complain(messageOf(error) + (misused ? ` (see "${helping}")` : ''));
    return misused ? EXIT.misused : EXIT.failed;
  }
}

/** A job that fails says so in one line, without its warnings, and the others go on. */
async function carryOut({ jobs, report }: Plan, terminal: Terminal, complain: (text: string) => void): Promise<number> {
  let status = EXIT.done;
  for (const [i, { title, run }] of jobs.entries()) {
    terminal.progress?.(`[${i + 1}/${jobs.length}] ${oneLine(title)}`);
    let lines: string[];
    try {
      lines = (await run()).map((warning) => `warning: ${warning}`);
    } catch (error) {
      lines = [messageOf(error)];
      status = EXIT.failed;
    }
    terminal.progress?.('');
    for (const line of lines) complain(line);
  }
  const text = report?.();
  if (text) terminal.print(text);
  return status;
}

function parse(command: Command, args: string[]): { values: Options; positionals: string[] } {
  const options = { ...command.options, help: { type: 'boolean', short: 'h' } } as const;
  try {
    return parseArgs({ args, options, allowPositionals: true });
  } catch (error) {
    // Node's first sentence names the option, and the rest is advice for programmers.
    throw new UsageError((error as Error).message.split(/\.\s/)[0], { cause: error });
  }
}
