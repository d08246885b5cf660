import { describe, expect, test } from 'vitest';
import { MAX_GRAPH_BYTES, MAX_GRAPH_LINES, readGraphs } from '../../../../src/io/readers/graphs/read.js';
import { namedGraph } from '../../../../src/trusted/base/graph.js';

const edgesOf = (text, file?) =>
  [...readGraphs(text, file)].map(({ edges }) => edges.map((e) => e.join('~')).join(' '));
const verticesOf = (text) => [...readGraphs(text)][0].vertices;

describe('graph6 and sparse6', () => {
  test("the examples of nauty's formats.txt", () => {
    expect(edgesOf('DQc\n')).toEqual(['0~2 1~3 0~4 3~4']);
    expect(edgesOf('>>sparse6<<:Fa@x^')).toEqual(['0~1 0~2 1~2 5~6']);
    expect(verticesOf(':Fa@x^')).toHaveLength(7);
  });

  test('each line is a graph', () => {
    expect(edgesOf('>>graph6<<A_\r\n\r\n# a triangle\r\nBw\r\n?\r\n')).toEqual(['0~1', '0~1 0~2 1~2', '']);
  });

  test('incremental sparse6 adds and removes edges', () => {
    expect(edgesOf(':CcJ\n;y\n;y\n;')).toEqual([
      '0~1 0~2 1~2',
      '0~1 0~2 1~2 2~3',
      '0~1 0~2 1~2',
      '0~1 0~2 1~2',
    ]);
    expect(() => edgesOf(';y', 'g.s6')).toThrow('needs a graph before it');
  });

  test('a line that starts like JSON', () => {
    expect(verticesOf(`[[${'?'.repeat(62)}`)).toHaveLength(28);
  });

  test('more than 62 vertices', () => {
    expect(verticesOf(`~??~${'?'.repeat(326)}`)).toHaveLength(63);
  });
});

test('DIMACS keeps lone vertices, and counts a repeated edge either way', () => {
  expect(verticesOf('c three\np edge 3 1\ne 1 2\n')).toEqual(['1', '2', '3']);
  expect(edgesOf('p col 2 1\ne 1 2\ne 2 1\np edge 3 2\nn 1 9\ne 3 1\ne 1 3')).toEqual(['1~2', '3~1']);
});

describe('edge lists', () => {
  test.each([
    'a b\nb c',
    '\uFEFF# title\r\n\r\n  a\tb\r\n b\tc # why\r\n',
    'a,b\nb , c,\n,\nb,a',
    'sep=;\n"a";"b"\n"b";"c"',
    'Title\n\nSource,Target,Type\na,b,x\nb,c,y',
    'id,from,to\n1,a,b\n2,b,c',
    "a b {}\nb c {'weight': 2}",
    'a b 2\nb c 0.5',
    'a -- b\nb -> c',
    'a <-> b\nb ↔ c',
    'a->b\nb c',
    'a -- b;\nb -- c;',
    "a,b,{}\nb,c,{'at': {'x': 1, 'y': 2}}",
    `a,b,"{'u': 1, 'v': 2}"\nb,c,{} # why`,
    '```csv\na,b\nb,c\n```',
    "('a', 'b'),\n('b', 'c')",
    'a\nb\nc\na b\nb c',
  ])('%j', (text) => {
    expect(edgesOf(text)).toEqual(['a~b b~c']);
    expect(verticesOf(text)).toEqual(['a', 'b', 'c']);
  });

  test('names are kept as they are', () => {
    expect(edgesOf('source,target\nNew York,São Paulo\n"Paris, TX",__proto__')).toEqual([
      'New York~São Paulo Paris, TX~__proto__',
    ]);
    expect(edgesOf('(0, 0) (0, 1)\n(0, 1) (1, 1)')).toEqual(['(0, 0)~(0, 1) (0, 1)~(1, 1)']);
    expect(edgesOf('#REF!,a\n#REF a')).toEqual(['#REF!~a']);
    expect(verticesOf('a b\nlone')).toEqual(['a', 'b', 'lone']);
  });

  test('header words that come up again are vertices', () => {
    expect(edgesOf('node1 node2\nnode2 node3')).toEqual(['node1~node2 node2~node3']);
  });

  test('an edge that touches no other may come first', () => {
    expect(edgesOf('a b\nc d')).toEqual(['a~b c~d']);
    expect(edgesOf('v1 v2\nv3 v14')).toEqual(['v1~v2 v3~v14']);
    expect(edgesOf('4 3\n1 2')).toEqual(['4~3 1~2']);
  });

  test('words above numbers are a header', () => {
    expect(edgesOf('u v\n1 2\n2 3')).toEqual(['1~2 2~3']);
  });
});

test.each([
  ['', 'g: there is no graph here'],
  ['DQ', 'line 1: in graph6, a graph of 5 vertices takes 2 more characters, and this line has 1'],
  ['Bw\nBw\nB!', 'line 3, column 2: "!" has no place'],
  ['A`', 'bits to spare'],
  ['&DI?AO?', 'digraph6'],
  ['p edge 2 2\ne 1 2', 'line 1: the "p" line promises 2 edges, but 1 follow'],
  ['p edge 2 1\ne 0 1', 'line 2: vertex "0" is not from 1 to 2'],
  ['p cnf 2 1\n1 2 0', 'expected "p edge VERTICES EDGES"'],
  ['e 1 2\ne 2 3', 'must come before the first edge'],
  ['a b\nb b', 'line 2: vertex "b" is joined to itself'],
  ['a b\nb c d', 'line 2: expected two names'],
  ['0 1 0\n1 0 1\n0 1 0', 'expected two names'],
  ['0 1 3\n1 0 2\n2 1 3\n3 0 2', 'expected two names'],
  ['3 2\n1 2\n2 3', 'line 1: is this an edge, or the numbers of vertices and edges?'],
  ['4 2\n2\n1\n4\n3', 'METIS'],
  ['% cut short\n4 2\n2\n1\n4', 'line 2: is this an edge, or the numbers'],
  ['3 2\n2\n1 3\n2', 'METIS'],
  ['4 3\n2 3 4\n1\n1\n1', 'METIS'],
  ['4 2 11\n1 2 5\n1 1 5\n2 4 5\n2 3 5', 'METIS'],
  ['3 2\n1 2\n2 1\n2 3\n3 2', 'the numbers of vertices and edges'],
  ['Person,Friend\nAda,Bo\nBo,Cy', 'line 1: is this an edge, or a header?'],
  ['V1,V2\na,b\nb,c', 'a header?'],
  ['u v\na b\nb c', 'a header?'],
  ['0.0 1.0 0.0\n1.0 0.0 1.0\n0.0 1.0 0.0', 'expected two names'],
  ['Friends\na b\nb c', 'a title or a vertex?'],
  ['My friends\na,b\nb,c', 'if this is a title'],
  ['1-2\n2-3', 'no edges found'],
  ['1,2\n2.0,3', 'are "2" and "2.0" one vertex?'],
  ['1,2\n2E+00,3', 'line 2: are "2" and "2E+00" one vertex?'],
  ['1,2\n\uFF12,3', 'one vertex?'],
  [';y', 'no edges found'],
  ['1: 2\n2: 3', 'line 1: "1:" does not look like a vertex'],
  ['1 to 2\n2 to 3', 'expected two names'],
  ['1 = 2\n2 = 3', 'expected two names'],
  ['edge 1 2\nedge 2 3', 'expected two names'],
  ['1 -> 2, 2 -> 3', 'does not look like a vertex'],
  ['[(1, 2), (2, 3)]', 'does not look like a vertex'],
  ['{1,2} {2,3}', 'line 1'],
  ['1 2\n2 3\n3-4', 'line 3: "3-4" does not look like a vertex'],
  ['1-2\n2 3\n3 4', 'line 1'],
  ['Graph 3\n1 2\n2 3', 'line 1: is this a remark'],
  ['1 2\n2 3\nThe end', 'line 3: is this a remark'],
  ['a,b #first\nb,c\nc,a', 'are "b" and "b #first" one vertex?'],
  ['a,b\nlast: b,c', 'are "b" and "last: b" one vertex?'],
  ['a #b\n#b c', 'line 2: is this a comment or an edge?'],
  ['source,target', 'no edges found'],
  ['a "b', 'quotation mark'],
  ['graph {\n a -- b\n}', 'looks like DOT'],
  ['%%MatrixMarket matrix\n2 2 1\n1 2', 'Matrix Market'],
  ['{"nodes": []}', 'JSON'],
])('%j is refused', (text, message) => {
  expect(() => edgesOf(text, 'g')).toThrow(message);
});

test('named graphs', () => {
  expect(namedGraph('cycle:3').edges).toEqual([
    ['0', '1'],
    ['1', '2'],
    ['2', '0'],
  ]);
  expect(namedGraph('grid:1x2')).toEqual({ vertices: ['(0,0)', '(0,1)'], edges: [['(0,0)', '(0,1)']] });
  expect(['path:0', 'path:5', 'complete:5', 'grid:3'].map((name) => namedGraph(name).edges.length)).toEqual([
    0, 4, 10, 12,
  ]);
  expect(() => namedGraph('cycle:2')).toThrow('at least 3');
  expect(() => namedGraph('path:-1')).toThrow('is not path:N');
});

test('limits', () => {
  expect(namedGraph('grid:100x100').vertices).toHaveLength(10_000);
  for (const name of ['path:10001', 'grid:100x101', `grid:${'9'.repeat(400)}x0`]) {
    expect(() => namedGraph(name)).toThrow('at most 10000 vertices');
  }
  expect(() => namedGraph('complete:1415')).toThrow('at most 1000000 edges');
  expect(() => edgesOf('p edge 99999999999 0')).toThrow('at most 10000 vertices');
  expect(() => edgesOf(new Uint8Array(MAX_GRAPH_BYTES + 1))).toThrow('at most 32 MiB');
  expect(edgesOf(`a b${'\n'.repeat(MAX_GRAPH_LINES)}`)).toEqual(['a~b']);
  expect(() => edgesOf(`a b${'\n'.repeat(MAX_GRAPH_LINES)}b c`)).toThrow('lines');
});
