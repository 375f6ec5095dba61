import { availableParallelism } from 'node:os'
import { cases, runCase } from '@engang/conformance/app'
import { HostProcess } from './host-process.ts'
import type { Lineup, Member } from './lineup.ts'
import type { Playground } from './playground.ts'
import { BINDING_NAMES, type BindingName, type Cell, STORE_NAMES, type StoreName } from './protocol.ts'

/** Says which of the contract's cases run in a cell. */
export type Selection = (names: string[], binding: BindingName, store: StoreName) => string[]

/** Many cases wait on timers, so several run at once, but few enough that none starves. */
const CASES_AT_ONCE = 12

/** Runs `work` on each item, in order, at most `width` at a time. */
async function inLanes<Item>(
  items: Item[],
  width: number,
  work: (item: Item) => Promise<void>,
): Promise<void> {
  const queue = items.values()
  const lane = async (): Promise<void> => {
    for (const item of queue) await work(item)
  }
  await Promise.all(Array.from({ length: width }, lane))
}

/** The conformance suite on every binding and store. It has hosts of its own, which the playground cannot crash. */
export class Matrix {
  cells: Cell[] = []
  readonly #hosts: Map<StoreName, HostProcess>
  #running: Promise<Cell[]> | undefined

  constructor(
    private readonly lineup: Lineup,
    playground: Playground,
    private readonly select: Selection = (names) => names,
  ) {
    this.#hosts = new Map(
      STORE_NAMES.map((store) => [store, new HostProcess(() => playground.settingsOf('contract', store))]),
    )
  }

  /** Runs every cell, or joins the run that is under way. */
  run(onCell: (cell: Cell) => void = () => {}): Promise<Cell[]> {
    this.#running ??= this.#runAll(onCell).finally(() => {
      this.#running = undefined
    })
    return this.#running
  }

  async stop(): Promise<void> {
    await Promise.all(Array.from(this.#hosts.values(), (host) => host.stop()))
  }

  #casesOf(binding: BindingName, store: StoreName): string[] {
    const names = cases.map(({ name }) => name)
    return this.select(names, binding, store)
  }

  async #runAll(onCell: (cell: Cell) => void): Promise<Cell[]> {
    this.cells = STORE_NAMES.flatMap((store) =>
      BINDING_NAMES.map((binding): Cell => {
        const total = this.#casesOf(binding, store).length
        return { binding, store, status: 'waiting', passed: 0, total, failures: [] }
      }),
    )
    await inLanes([...this.#hosts], Math.max(2, availableParallelism() - 1), async ([store, host]) => {
      for (const cell of this.cells.filter((cell) => cell.store === store)) {
        cell.status = await this.#runCell(cell, host).catch((error) => fail(cell, 'The server starts', error))
        onCell(cell)
      }
      await host.kill()
    })
    return this.cells
  }

  async #runCell(cell: Cell, host: HostProcess): Promise<Cell['status']> {
    for (const member of [cell.store, cell.binding] satisfies Member[]) {
      const { status, reason } = await this.lineup.settled(member)
      if (status === 'missing') return 'missing'
      if (status === 'failed') throw new Error(reason)
    }
    cell.status = 'running'
    // Hono's Node server has replaced the global Request and Response, and Next.js needs the platform's own.
    if (cell.binding === 'next') await host.kill()
    const url = `${await host.urlOf(cell.binding)}/contract`
    await inLanes(this.#casesOf(cell.binding, cell.store), CASES_AT_ONCE, async (name) => {
      await runCase(url, name).then(
        () => cell.passed++,
        (error) => fail(cell, name, error),
      )
    })
    return cell.failures.length > 0 ? 'failed' : 'passed'
  }
}

function fail(cell: Cell, name: string, error: Error): 'failed' {
  cell.failures.push({ name, message: error.message })
  return 'failed'
}
