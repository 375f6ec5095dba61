import type { Entry } from '../contestants/entry.ts'
import { printProfile } from '../report/profile.ts'
import { httpRoute } from './http-route.ts'
import { freshPass, type Load, type Pass, type Timing, timePass } from './pass.ts'
import { type Child, startChild } from './process.ts'

/** What the command line asks for. */
export interface Settings {
  readonly rounds: number
  readonly warmUps: number
  /** Multiplies the number of calls in a pass. */
  readonly scale: number
  /** The name of the contestant to profile. */
  readonly profile?: string | undefined
}

export interface Contestant {
  readonly entry: Entry
  time(pass: Pass): Promise<Timing>
}

/** Each contestant's figures, round by round, under its name. */
export type Results<Figures> = ReadonlyMap<string, readonly Figures[]>

export interface Turn {
  readonly first: Timing
  readonly replay: Timing
}

/** First calls, then the same keys again. With no guard they simply run again. */
export async function firstAndReplay({ entry, time }: Contestant, load: Load): Promise<Turn> {
  const pass = freshPass(load)
  const first = await time(pass)
  return { first, replay: await time({ ...pass, kind: entry.unguarded ? 'first' : 'replay' }) }
}

async function enter(entry: Entry, child: Child, scale: number): Promise<Contestant> {
  const port = await child.ask('open', entry)
  const route = port && httpRoute({ port, emptyReplays: entry.emptyReplays, usage: () => child.ask('usage') })
  return {
    entry,
    time(pass) {
      const scaled = { ...pass, count: Math.ceil(pass.count * scale) }
      return route ? timePass(route, scaled) : child.ask('time', scaled)
    },
  }
}

/** Gives every contestant one turn a round, while the rest idle. Each round starts one contestant further on. */
export async function contest<Figures>(
  entries: readonly Entry[],
  { rounds, warmUps, scale, profile }: Settings,
  turn: (contestant: Contestant) => Promise<Figures>,
): Promise<Results<Figures>> {
  const results = new Map(entries.map(({ name }) => [name, [] as Figures[]]))
  const profiled = entries.find(({ name }) => name.toLowerCase() === profile?.toLowerCase())
  const file = profiled && `${profiled.module}-${profiled.setUp}-${Date.now()}.cpuprofile`
  const children = new Map(entries.map((it) => [it, startChild(it.name, it === profiled ? file : undefined)]))
  try {
    const contestants = await Promise.all([...children].map(([entry, child]) => enter(entry, child, scale)))
    for (let round = -warmUps; round < rounds; round++) {
      for (const contestant of contestants) {
        const { name } = contestant.entry
        const figures = await turn(contestant).catch((cause) => {
          throw new Error(`${name} did not finish its turn.`, { cause })
        })
        if (round >= 0) results.get(name)?.push(figures)
      }
      contestants.push(...contestants.splice(0, 1))
    }
  } finally {
    await Promise.all([...children.values()].map((child) => child.stop()))
  }
  if (file) await printProfile(file)
  return results
}
