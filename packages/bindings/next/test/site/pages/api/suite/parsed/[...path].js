export { route as default } from '../../../../lib/pages-subject.js'
