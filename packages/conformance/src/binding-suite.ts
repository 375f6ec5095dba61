import { afterAll, beforeAll, describe, it } from 'vitest'
import { cases, type Running, runCase } from './app/index.ts'

/**
 * Registers the HTTP contract as vitest tests. `start` brings up a server that hosts a subject from
 * `@engang/conformance/app`, in this process (`serve`) or in another.
 */
export function bindingSuite(name: string, start: () => Running | Promise<Running>): void {
  describe(name, () => {
    let running: Running
    beforeAll(async () => {
      running = await start()
    })
    afterAll(() => running?.close())

    for (const { name } of cases) it.concurrent(name, () => runCase(running.url, name))
  })
}
