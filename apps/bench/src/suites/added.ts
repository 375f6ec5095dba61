import { ENGANG, type Entry, type Module, UNGUARDED } from '../contestants/entry.ts'
import { contest, firstAndReplay, type Settings, type Turn } from '../harness/contest.ts'
import { markdownTable, withSpread } from '../report/table.ts'

const SIZES = [
  { label: '100 B', bytes: 100, count: 1000 },
  { label: '10 KB', bytes: 10_000, count: 100 },
  { label: '1 MB', bytes: 1_000_000, count: 3 },
  { label: '8 MB', bytes: 8_000_000, count: 1 },
]

type Variant = Pick<Entry, 'name'> & Partial<Entry>

const PARSED: Variant = { name: `${ENGANG} after the parser` }
const UNPARSED: Variant = { name: `${ENGANG} before the parser`, unparsed: true }

/** Engang's uses, each with its variants. They are timed beside the same program with no guard. */
const USES = {
  express: ['Express', 'bindings', [PARSED, UNPARSED]],
  koa: ['Koa', 'bindings', [PARSED, UNPARSED]],
  fastify: ['Fastify', 'bindings', [{ name: ENGANG }]],
  hono: ['Hono', 'bindings', [PARSED, UNPARSED]],
  nextApp: ['Next.js App Router', 'bindings', [UNPARSED]],
  nextPages: ['Next.js Pages Router', 'bindings', [PARSED, UNPARSED]],
  webhooks: [
    'Webhooks on Express',
    'bindings',
    [PARSED, UNPARSED].map((it) => ({ ...it, emptyReplays: true })),
  ],
  graphql: ['GraphQL', 'features', [{ name: ENGANG }]],
  run: [
    '`run`',
    'features',
    [
      { name: ENGANG },
      { name: 'with three steps', setUp: 'steps' },
      { name: 'encrypted', setUp: 'encryption' },
    ],
  ],
} satisfies Record<string, [title: string, Module, Variant[]]>

export type Use = keyof typeof USES
export const ALL_USES = Object.keys(USES) as Use[]

/** The time that Engang adds to one request at a time, by the size of the body in and out. */
export async function timeAdded(use: Use, settings: Settings): Promise<void> {
  const [title, module, variants] = USES[use]
  const entries = [{ name: UNGUARDED, unguarded: true }, ...variants].map(
    (variant): Entry => ({ module, setUp: use, url: '', ...variant }),
  )
  // Large bodies are slow, and there are many uses.
  const fewer = {
    ...settings,
    rounds: Math.ceil(settings.rounds / 2),
    warmUps: Math.ceil(settings.warmUps / 2),
  }
  const results = await contest(entries, fewer, async (contestant) => {
    const turns: Turn[] = []
    for (const { bytes, count } of SIZES)
      turns.push(await firstAndReplay(contestant, { bytes, count, inFlight: 1 }))
    return turns
  })

  function micros(name: string, size: number, pass: keyof Turn): number[] {
    return (results.get(name) ?? []).map((turns) => Number(turns[size]?.[pass].micros))
  }

  function addedRow(name: string, pass: keyof Turn): string[] {
    const cells = SIZES.map((_, size) => {
      const bare = micros(UNGUARDED, size, pass)
      return withSpread(micros(name, size, pass).map((own, round) => own - Number(bare[round])))
    })
    return [`${name}: added to a ${pass === 'first' ? 'first call' : 'replay'}`, ...cells]
  }

  const rows = [
    [`${UNGUARDED}: in all`, ...SIZES.map((_, size) => withSpread(micros(UNGUARDED, size, 'first')))],
    ...variants.flatMap(({ name }) => [addedRow(name, 'first'), addedRow(name, 'replay')]),
  ]
  console.log(
    markdownTable(`${title}, memory store: µs a request`, ['', ...SIZES.map(({ label }) => label)], rows),
  )
}
