import { subject } from '../../../lib/pages-subject.js'

export default async function control(req, res) {
  res.end(await subject.control(`/shop${req.url}`))
}
