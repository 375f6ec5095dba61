import { expect, test } from 'vitest'
import { runTrial } from './trial.ts'

const timeoutMs = 180_000
const patience = { timeout: timeoutMs + 120_000 }

test.for([
  ['redis', 7],
  ['mongodb', 8],
  ['postgres', 7],
  ['dynamodb', 7],
])(
  'on %s, no fault doubles an effect, changes a result or leaves a key unsettled',
  patience,
  async ([store, faults]) => {
    const report = await runTrial({ store, faults, requests: 500, clients: 12, timeoutMs })
    expect(report.findings).toEqual({
      doubleEffects: [],
      changedResults: [],
      unsettled: [],
      wrongAnswers: [],
    })
    expect(report.crashes).toBe(0)
    expect(report.requests).toBeGreaterThanOrEqual(500)
    expect(report.faults.size).toBe(faults)
    expect(report.bindings).toEqual(['express', 'koa', 'fastify', 'hono'])
    expect(report.events.get('recovered-value')).toBeGreaterThan(0)
    expect(report.events.get('recovered-rerun')).toBeGreaterThan(0)
  },
)

test('the ledger catches a shop that reruns without looking', patience, async () => {
  const { findings } = await runTrial({
    store: 'redis',
    faults: 1,
    requests: 100,
    clients: 12,
    timeoutMs,
    careless: true,
  })
  expect(findings.doubleEffects).not.toEqual([])
  expect(findings.changedResults).not.toEqual([])
})
