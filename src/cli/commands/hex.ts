import { type Command, InvalidArgumentError, Option } from 'commander';
import { DEFAULT_REACH, decideHex, isOpen } from '../../hex/decide.js';
import { hexPicture } from '../../hex/picture.js';
import { hexQuestion } from '../../hex/query.js';
import { OUTSIDE, writeHexboard } from '../../hex/readers/hexboard.js';
import { type HexReadOptions, MAX_PATTERN_BYTES, readHexPatterns } from '../../hex/readers/read.js';
import type { HexResult } from '../../hex/result.js';
import type { Picture } from '../../io/pictures/picture.js';
import { InputError, messageOf } from '../../trusted/base/errors.js';
import { LIMIT_KEYS, pickKeys } from '../../trusted/base/keys.js';
import { didYouMean, plural } from '../../trusted/base/text.js';
import { KIND_NAMES, KINDS, type Kind } from '../../trusted/hex/kinds.js';
import { changeName } from '../../trusted/hex/minimality.js';
import { cellName, cellOf, fromRows, marked, patternRows } from '../../trusted/hex/pattern.js';
import { defineAction, PICTURE_FORMATS } from '../common/define.js';
import { parseWhole } from '../common/options.js';
import { closingLine, EXIT, paragraphs, type Report } from '../common/report.js';
import { nameOf } from '../common/run.js';

interface HexFlags extends Pick<HexReadOptions, 'connect' | 'outside'> {
  as: Kind;
  minimal?: boolean;
  reach?: number;
}

const MARKS_HELP = `A text pattern has a line for each row, with Red's edge below the last. The marks are . (empty), R and B (stones),
A (the red stone to connect), V (a red stone that is connected), _ (outside) and + (where a ladder arrives). The ziggurat:
  _ _ A .
   _ . . .
    . . . .`;

export function define(command: Command): void {
  command
    .argument(
      '<file>',
      'patterns as text, <hexboard> markup, HexWorld links or SGF; a link itself; - for standard input',
    )
    .option('--as <kind>', `what the pattern should be: ${KIND_NAMES.join(', ')}`, parseKind, 'template')
    .option('--minimal', 'also say whether a valid pattern is minimal, and what can go')
    .option('--replies', "also give Red's reply to each intrusion in a valid template")
    .option(
      '--connect <cell>',
      'the red stone to connect, such as b2, where the file marks none; may repeat',
      (cell, cells: string[] = []) => [...cells, cell],
    )
    .addOption(
      new Option(
        '--outside <cells>',
        'which shaded or starred cells of a <hexboard> are outside the pattern',
      ).choices(OUTSIDE),
    )
    .option(
      '--reach <N>',
      `the greatest distance tried where no theorem bounds it (default: ${DEFAULT_REACH})`,
      parseWhole,
    );
  command.addHelpText('after', `\n${MARKS_HELP}`);
  const examples = [
    'hex ziggurat.txt --minimal',
    'hex ziggurat.txt --replies --out ziggurat.html',
    'hex escape.txt --as escape4 --certificate proof --out escape.svg',
  ];
  const declaration = {
    options: ['certify', 'certificate', 'timeLimit', 'threads'],
    formats: [...PICTURE_FORMATS, 'hexboard'],
    judges: true,
    examples,
  } as const;
  defineAction<HexFlags>(command, declaration, async (run) => {
    const { as: kind, minimal, replies, connect, outside, certificate } = run.flags;
    const [source] = run.args;
    const isLink = /^(https?:\/\/)?(www\.)?hexworld\.org\/.*#/.test(source);
    const file = isLink ? 'the link' : nameOf(source);
    const input = isLink ? source : await run.read(source, MAX_PATTERN_BYTES);
    const patterns = readHexPatterns(input, { file, kind, connect, outside });
    if (patterns.length > 1 && certificate !== undefined) {
      throw new InputError(`a certificate is for one pattern, and this file has ${patterns.length}`, {
        file,
      });
    }
    const questions = patterns.map((pattern, at) =>
      hexQuestion(
        { pattern, kind, minimal, replies },
        patterns.length > 1 ? `${file}, pattern ${at + 1}` : file,
      ),
    );
    let markup = '';
    try {
      markup = patterns.map((pattern) => `${writeHexboard(pattern)}\n`).join('\n');
    } catch (error) {
      run.refuseFormat('hexboard', messageOf(error));
    }
    const options = pickKeys(run.options, { ...LIMIT_KEYS, certify: true, certificate: true, reach: true });
    run.describe(`Whether the pattern is a valid${minimal ? ' and minimal' : ''} ${KINDS[kind].title}`);
    for (const question of questions) {
      run.emit({
        ...reportOf(await decideHex(question, options), options),
        files: { hexboard: () => markup },
      });
      if (run.signal.aborted) break;
    }
  });
}

function parseKind(text: string): Kind {
  const kind = KIND_NAMES.find((known) => known === text);
  if (kind) return kind;
  throw new InvalidArgumentError(
    `Expected one of ${KIND_NAMES.join(', ')}${didYouMean(text, KIND_NAMES) || '.'}`,
  );
}

export function reportOf(result: HexResult, { certificate }: { certificate?: string } = {}): Report {
  const { question, status } = result;
  const empties = plural(marked(fromRows(question.pattern), '.').length, 'empty cell');
  const { title } = KINDS[question.kind];
  const headline = {
    valid: `This pattern of ${empties} is a valid ${title}.`,
    invalid: `This pattern of ${empties} is not a valid ${title}.`,
    undecided: `Whether this pattern of ${empties} is a valid ${title} is not decided.`,
  }[status];
  return {
    json: result,
    text: paragraphs(
      headline,
      question.pattern.join('\n'),
      grounds(result),
      refutation(result),
      replies(result),
      minimality(result),
      basis(result, certificate),
    ),
    exit: isOpen(result) ? EXIT.undecided : status === 'invalid' ? EXIT.checkFailed : EXIT.answered,
    standing: isOpen(result) ? 'open' : undefined,
    pictures: () => pictures(result),
  };
}

function grounds({ question, status, theorem, won, lost, lowerLadders, reason }: HexResult): string {
  if (question.kind === 'template' && status === 'valid') return 'Red connects even if Blue moves first.';
  const games = [
    won.length > 0 && `Red wins ${won.join(', ')}.`,
    lost.length > 0 && question.kind !== 'template' && `Red loses ${lost.join(', ')}.`,
    theorem && `That suffices by ${theorem}.`,
    status === 'undecided' && `Undecided: ${reason}.`,
  ];
  const lower = lowerLadders.map(({ row, from }) =>
    from === null
      ? `From which distance ladders on row ${row} are escaped is not decided.`
      : `Ladders on row ${row} are escaped ${from === 0 ? 'at every distance' : `from distance ${from} on`}.`,
  );
  return [...games, ...lower].filter(Boolean).join('\n');
}

/** Its lines begin with `>`, so that this output can be read as the pattern alone. */
function refutation({ position, distance, lag, move, replies }: HexResult): string | null {
  if (!position) return null;
  const where = distance === null ? '' : ` at distance ${distance}${lag === null ? '' : ` with k = ${lag}`}`;
  const how = replies
    ? 'whatever Red plays first'
    : move
      ? `by playing at ${cellName(cellOf(move))}, marked *`
      : 'as it stands';
  const rows = patternRows(fromRows(position), new Map(move ? [[cellName(cellOf(move)), '*']] : []));
  const answered = new Map<string, string[]>();
  for (const pair of replies ?? []) {
    const [red, blue] = [pair.move, pair.reply].map(cellOf).map(cellName);
    answered.set(blue, [...(answered.get(blue) ?? []), red]);
  }
  const answers = [...answered].map(([blue, reds]) => `  Blue plays ${blue} in reply to ${reds.join(' ')}`);
  return [`Blue wins${where} ${how}:`, ...rows.map((row) => `> ${row}`), ...answers].join('\n');
}

function replies({ status, defence }: HexResult): string | null {
  if (status !== 'valid' || defence === undefined) return null;
  if (defence === null) return "Red's replies are not known: the search was stopped.";
  const lines = defence.map(({ intrusions, reply }) => {
    const answer = reply ? `plays ${cellName(cellOf(reply))} in reply` : 'needs no reply';
    return `  Red ${answer} to ${intrusions.map(cellOf).map(cellName).join(' ')}`;
  });
  return lines.length > 0 ? ['The defence, which is not certified:', ...lines].join('\n') : null;
}

function minimality({ question, status, minimal, spare, reason }: HexResult): string | null {
  if (!question.minimal || status !== 'valid') return null;
  if (minimal === null) return `Whether it is minimal is not decided: ${reason}.`;
  if (minimal) return 'It is minimal: every single weakening makes it invalid.';
  return [
    'It is not minimal. It stays valid after any one of these changes:',
    ...(spare ?? []).map((change) => `  ${changeName(change)}`),
  ].join('\n');
}

function basis(result: HexResult, certificate?: string): string | null {
  if (result.certified) return closingLine(result, { certificate });
  if (isOpen(result))
    return certificate === undefined
      ? null
      : 'The certificate holds the games decided so far, and the same command resumes from it.';
  return 'Not certified: the answer comes from the solver, without a proof. --certify checks a strategy for each game.';
}

function pictures(result: HexResult): Picture[] {
  const { question, status, minimal, spare, position, distance, move, defence } = result;
  const verdict = {
    valid: minimal ? 'minimal ' : 'valid ',
    invalid: 'not a valid ',
    undecided: 'undecided as ',
  }[status];
  const caption = `${verdict}${KINDS[question.kind].title}${minimal === false ? ', not minimal' : ''}`;
  const pattern = fromRows(question.pattern);
  const played = move ? cellOf(move) : undefined;
  const marked = (spare ?? []).flatMap((change) => (change.cell ? [cellOf(change.cell)] : []));
  if (defence?.length) {
    const key = `Red answers Blue's k at k′.${defence.some(({ reply }) => !reply) ? ' A blank cell needs no reply.' : ''}`;
    return [hexPicture(pattern, { caption: `${caption}\n${key}`, marked, defence })];
  }
  if (!position || distance === null) return [hexPicture(pattern, { caption, marked, move: played })];
  const lost = hexPicture(fromRows(position), { caption: `Blue wins at distance ${distance}`, move: played });
  return [hexPicture(pattern, { caption }), lost];
}
