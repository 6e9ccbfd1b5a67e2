// The site's build writes entries.js: whatever the search can find.
export interface Entry { address: string; place: string; title: string; text: string }
declare const entries: Entry[];
export default entries;
