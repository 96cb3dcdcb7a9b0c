//! The passes' shaders run as compute work, which no host does.
//!
//! A data-centre card draws triangles with only a few of its cores. This shows what all of them make of the same
//! arithmetic and reads. Its textures are blank, and no shader branches on what it reads.

use polywob_tv::passes::{PASSES, Pass};
use polywob_tv::{Graphics, Signal, Uploader};
use wgpu::util::DeviceExt;
use wgpu::{BindingResource, TextureUsages};

use crate::FORMAT;

const ENTRY: &str = "
@group(0) @binding(9) var output: texture_storage_2d<rgba8unorm, write>;
@compute @workgroup_size(16, 16)
fn main(@builtin(global_invocation_id) id: vec3u) {
    _ = tv;
    _ = smoothly;
    let size = textureDimensions(output);
    if all(id.xy < size) {
        textureStore(output, id.xy, shade(Point(vec4f(), (vec2f(id.xy) + 0.5) / vec2f(size))));
    }
}";

/// Gives a function that runs every pass once, and stamps the times at which each began and ended.
pub fn prepare(graphics: &Graphics, signal: &Signal, window: [u32; 2]) -> impl Fn(&wgpu::QuerySet) + use<> {
    let graphics = graphics.clone();
    let uniforms = graphics.device.create_buffer_init(&wgpu::util::BufferInitDescriptor {
        label: None,
        contents: Uploader::default().prepare(signal, window).uniforms.bytes(),
        usage: wgpu::BufferUsages::UNIFORM,
    });
    let passes = PASSES.map(|pass| {
        let size = pass.target.map_or(window, polywob_tv::passes::Image::size);
        (build(&graphics, &pass, &uniforms, size), size)
    });
    move |query_set| {
        let mut encoder = graphics.device.create_command_encoder(&wgpu::CommandEncoderDescriptor::default());
        for (index, ((pipeline, bindings), size)) in (0..).zip(&passes) {
            let timestamp_writes = Some(wgpu::ComputePassTimestampWrites {
                query_set,
                beginning_of_pass_write_index: Some(2 * index),
                end_of_pass_write_index: Some(2 * index + 1),
            });
            let mut work = encoder.begin_compute_pass(&wgpu::ComputePassDescriptor { label: None, timestamp_writes });
            work.set_pipeline(pipeline);
            work.set_bind_group(0, bindings, &[]);
            work.dispatch_workgroups(size[0].div_ceil(16), size[1].div_ceil(16), 1);
        }
        graphics.queue.submit([encoder.finish()]);
    }
}

fn build(
    graphics: &Graphics,
    pass: &Pass,
    uniforms: &wgpu::Buffer,
    size: [u32; 2],
) -> (wgpu::ComputePipeline, wgpu::BindGroup) {
    let device = &graphics.device;
    let source = pass.source.replace("@fragment", "").replace("-> @location(0)", "->") + ENTRY;
    let source = wgpu::ShaderSource::Wgsl(source.into());
    let pipeline = device.create_compute_pipeline(&wgpu::ComputePipelineDescriptor {
        label: None,
        layout: None,
        module: &device.create_shader_module(wgpu::ShaderModuleDescriptor { label: None, source }),
        entry_point: None,
        compilation_options: wgpu::PipelineCompilationOptions::default(),
        cache: None,
    });
    let view = |size, usage| graphics.texture(size, FORMAT, usage).create_view(&wgpu::TextureViewDescriptor::default());
    let inputs: Vec<_> = pass.inputs.iter().map(|image| view(image.size(), TextureUsages::TEXTURE_BINDING)).collect();
    let output = view(size, TextureUsages::STORAGE_BINDING);
    let filter = wgpu::FilterMode::Linear;
    let sampler = device.create_sampler(&wgpu::SamplerDescriptor {
        mag_filter: filter,
        min_filter: filter,
        ..Default::default()
    });
    let resources = [uniforms.as_entire_binding(), BindingResource::Sampler(&sampler)].into_iter();
    let resources = (0..).zip(resources.chain(inputs.iter().map(BindingResource::TextureView)));
    let resources = resources.chain([(9, BindingResource::TextureView(&output))]);
    let entries = &resources.map(|(binding, resource)| wgpu::BindGroupEntry { binding, resource }).collect::<Vec<_>>();
    let layout = &pipeline.get_bind_group_layout(0);
    (pipeline, device.create_bind_group(&wgpu::BindGroupDescriptor { label: None, layout, entries }))
}
