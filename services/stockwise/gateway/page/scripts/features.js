// Each folder of features/ adds parts to the page: its index.js exports a list of them under the name of their place.

let features = [];

export async function loadFeatures() {
  const names = await (await fetch("page/features.json")).json();
  features = await Promise.all(names.map((name) => import(`../features/${name}/index.js`)));
}

/** The parts that a person sees in a place, by their `order`. A part without `roles` is for everyone. */
export const partsOf = (place, me) =>
  features
    .flatMap((feature) => feature[place] ?? [])
    .filter(({ roles }) => roles?.includes(me.role) ?? true)
    .sort((one, other) => (one.order ?? 50) - (other.order ?? 50));

export const viewsOf = (place, context) => partsOf(place, context.me).map(({ view }) => view(context));
