export { route as default } from '../../../../lib/pages-subject.js'

export const config = { api: { bodyParser: false } }
