import { parseArgs } from 'node:util';
import { animate } from './animate.ts';
import { type Command, type Terminal, UsageError } from './command.ts';

const COMMANDS: readonly Command[] = [animate];
const EXIT = { done: 0, failed: 1, misused: 2 };

const HELP = `Usage: animesh COMMAND ...

Commands:
${COMMANDS.map(({ name, summary }) => `  ${name.padEnd(10)}${summary}`).join('\n')}

"animesh COMMAND --help" describes one.`;

/** Runs a command line without the program's name, and resolves to its exit status. */
export async function runCli([name, ...args]: readonly string[], terminal: Terminal): Promise<number> {
  // File names may hold line breaks and terminal escapes.
  const complain = (text: string) => terminal.complain(`animesh: ${text.replace(/\p{Cc}+/gu, ' ')}`);
  const command = COMMANDS.find((candidate) => candidate.name === name);
  try {
    if (name === '--help' || name === '-h' || name === 'help') {
      terminal.print(HELP);
      return EXIT.done;
    }
    if (!command) throw new UsageError(name === undefined ? 'no command is given' : `"${name}" is not a command`);
    const { values, positionals } = parse(command, args);
    if (values.help) terminal.print(command.help);
    else for (const warning of await command.run(positionals, values)) complain(`warning: ${warning}`);
    return EXIT.done;
  } catch (error) {
    const message = error instanceof Error ? error.message : String(error);
    const misused = error instanceof UsageError;
    complain(misused ? `${message} (see "animesh ${command ? `${name} ` : ''}--help")` : message);
    return misused ? EXIT.misused : EXIT.failed;
  }
}

function parse(command: Command, args: string[]): { values: Record<string, unknown>; positionals: string[] } {
  const options = { ...command.options, help: { type: 'boolean', short: 'h' } } as const;
  try {
    return parseArgs({ args, options, allowPositionals: true });
  } catch (error) {
    // Node's first sentence names the option, and the rest is advice for programmers.
    throw new UsageError((error as Error).message.split(/\.\s/)[0], { cause: error });
  }
}
