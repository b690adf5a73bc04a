export { RENDER_LIMITS, type RenderLimits, type Renderers, createRenderers } from './renderers';
