import { BINDINGS, type Overview, STORES } from '../src/protocol.ts'
import { ACTIONS, type Action } from './actions.ts'
import { control } from './api.ts'
import { fill, find } from './dom.ts'
import { showMatrix } from './matrix.ts'
import { Picker } from './picker.ts'
import { showOrder, showSnapshot, showStarting } from './playground.ts'
import { Session } from './session.ts'

const getOverview = async (): Promise<Overview> => (await control('GET', 'overview')).json()

const first = await getOverview()
// Not memory, since the first thing that people try is the crash.
let session = new Session('express', first.stores.redis.status === 'ready' ? 'redis' : 'dynamodb')
let busy = false

const buttons = Object.entries(ACTIONS).map(([name, action]) => {
  const button = find(`[data-action="${name}"]`)
  button.addEventListener('click', () => button.ariaDisabled !== 'true' && perform(action))
  return { button, action }
})

const bindings = new Picker('bindings', BINDINGS, session.binding, (binding) => {
  session.binding = binding
})
const stores = new Picker('stores', STORES, session.store, (store) => {
  session = new Session(session.binding, store)
  fill('#timeline')
  fill('#story', `A fresh account on ${STORES[store]}, which knows none of the earlier keys.`)
  fill('#doubt-list')
  showStarting()
  showControls()
})

/** A disabled button would lose the keyboard's focus, so these only say that they are. */
function showControls(): void {
  showOrder(session)
  for (const { button, action } of buttons) {
    button.ariaDisabled = String(busy || (action.needs !== undefined && !session.shipment[action.needs]))
  }
}

async function perform({ intent, run }: Action): Promise<void> {
  const acting = session
  busy = true
  fill('#story', intent)
  const running = run(acting).catch(String)
  showControls()
  const story = await running
  if (session === acting) fill('#story', story)
  busy = false
  showControls()
}

async function refreshPlayground(): Promise<void> {
  const { store, account, shipment } = session
  const query = new URLSearchParams({ store, account, key: shipment.key })
  const snapshot = await (await control('GET', `playground?${query}`)).json()
  if (session.shipment === shipment) showSnapshot(session, snapshot)
}

async function refreshOverview(): Promise<void> {
  const overview = await getOverview()
  bindings.show(overview.bindings)
  stores.show(overview.stores)
  showMatrix(overview)
}

const troubles = new Map<unknown, string>()

async function poll(refresh: () => Promise<void>, pauseMs: number): Promise<void> {
  if (!document.hidden) {
    await refresh().then(
      () => troubles.delete(refresh),
      (error) => troubles.set(refresh, error.message),
    )
    const [trouble] = troubles.values()
    fill('#offline', trouble ? `The demo does not answer: ${trouble}` : '')
    find('#offline').hidden = !trouble
  }
  setTimeout(poll, pauseMs, refresh, pauseMs)
}

const runMatrix = (): Promise<Response> => control('POST', 'matrix')
find('#run-matrix').addEventListener('click', runMatrix)

showControls()
showStarting()
if (first.cells.length === 0) await runMatrix()
void poll(refreshPlayground, 200)
void poll(refreshOverview, 600)
