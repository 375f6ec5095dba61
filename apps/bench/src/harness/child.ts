import { once } from 'node:events'
import { Server } from 'node:http'
import type { AddressInfo } from 'node:net'
import type { Crowded, CrowdPlan } from '../contestants/crowd.ts'
import { type Entry, setUp } from '../contestants/entry.ts'
import { usage } from '../order.ts'
import { type Call, callRoute } from './call-route.ts'
import { HOST } from './http-route.ts'
import { type Pass, type Timing, timePass } from './pass.ts'

let call: Call

/** What the harness can ask of a contestant's process, one thing at a time. */
const commands = {
  /** Gives the port, if the contestant is a server. */
  async open(entry: Entry): Promise<number | undefined> {
    const contestant = await setUp(entry)
    if (!(contestant instanceof Server)) {
      call = contestant
      return undefined
    }
    // Its connections idle while the others take their turns.
    contestant.keepAliveTimeout = 0
    await once(contestant.listen(0, HOST), 'listening')
    return (contestant.address() as AddressInfo).port
  },
  time: (pass: Pass): Promise<Timing> => timePass(callRoute(call), pass),
  usage,
  crowd: async (plan: CrowdPlan): Promise<Crowded> => (await import('../contestants/crowd.ts')).crowd(plan),
}

export type Commands = typeof commands

// A failure is left unhandled: it prints its stack and ends this process, which ends the run.
process.on('message', async ([name, argument]: [keyof Commands, never]) => {
  process.send?.({ result: await commands[name](argument) })
})
process.on('disconnect', () => process.exit())
