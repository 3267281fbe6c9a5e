/** Which source chains drive which puppet chains. Each chain is [first joint, last joint]. */
export type Mapping = readonly { from: [string, string]; to: [string, string] }[];
