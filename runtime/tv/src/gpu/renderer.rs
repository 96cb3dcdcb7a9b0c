//! Runs the passes.

use super::{Error, Graphics, extent};
use crate::passes::{FIRST_INPUT, FRAGMENT, Format, Image, PASSES, Pass, VERTEX};
use crate::{Signal, Uniforms, Uploader};

/// Draws the TV into textures of one format.
#[derive(Debug)]
pub struct Renderer {
    graphics: Graphics,
    uniforms: wgpu::Buffer,
    images: [wgpu::TextureView; Image::ALL.len()],
    passes: [(wgpu::RenderPipeline, wgpu::BindGroup); PASSES.len()],
    uploader: Uploader,
}

impl Renderer {
    /// Builds the passes. The last one encodes its own output, so `format` must not be an sRGB one.
    pub fn new(graphics: &Graphics, format: wgpu::TextureFormat) -> Result<Self, Error> {
        let [outer, inner] = [wgpu::ErrorFilter::Internal, wgpu::ErrorFilter::Validation]
            .map(|filter| graphics.device.push_error_scope(filter));
        let renderer = Self::build(graphics, format);
        let failure = pollster::block_on(inner.pop()).or(pollster::block_on(outer.pop()));
        failure.map_or(Ok(renderer), |error| Err(Error::NoShaders(error.to_string())))
    }

    fn build(graphics: &Graphics, format: wgpu::TextureFormat) -> Self {
        let device = &graphics.device;
        let uniforms = device.create_buffer(&wgpu::BufferDescriptor {
            label: None,
            size: size_of::<Uniforms>() as u64,
            usage: wgpu::BufferUsages::UNIFORM | wgpu::BufferUsages::COPY_DST,
            mapped_at_creation: false,
        });
        let sampler = device.create_sampler(&wgpu::SamplerDescriptor {
            mag_filter: wgpu::FilterMode::Linear,
            min_filter: wgpu::FilterMode::Linear,
            ..Default::default()
        });
        let images = Image::ALL.map(|image| {
            let is_drawn = PASSES.iter().any(|pass| pass.target == Some(image));
            let filling = if is_drawn { wgpu::TextureUsages::RENDER_ATTACHMENT } else { wgpu::TextureUsages::COPY_DST };
            let texture =
                graphics.texture(image.size(), format_of(image), wgpu::TextureUsages::TEXTURE_BINDING | filling);
            texture.create_view(&wgpu::TextureViewDescriptor::default())
        });
        let passes = PASSES.map(|pass| {
            let inputs = pass.inputs.iter().map(|&image| wgpu::BindingResource::TextureView(&images[image as usize]));
            let resources = [uniforms.as_entire_binding(), wgpu::BindingResource::Sampler(&sampler)].into_iter();
            let entries = (0..)
                .zip(resources.chain(inputs))
                .map(|(binding, resource)| wgpu::BindGroupEntry { binding, resource });
            let layout = layout_of(device, &pass);
            let bindings =
                wgpu::BindGroupDescriptor { label: None, layout: &layout, entries: &entries.collect::<Vec<_>>() };
            (pipeline_of(device, &pass, &layout, format), device.create_bind_group(&bindings))
        });
        Self { graphics: graphics.clone(), uniforms, images, passes, uploader: Uploader::default() }
    }

    /// Draws `signal` over the whole of `target`. `timestamps` gets the times at which each pass began and ended.
    pub fn draw(&mut self, signal: &Signal, target: &wgpu::Texture, timestamps: Option<&wgpu::QuerySet>) {
        let Graphics { device, queue, .. } = &self.graphics;
        let write = |image: Image, bytes: &[u8], size: [u32; 2]| {
            let bytes_per_row = Some(bytes.len() as u32 / size[1]);
            let layout = wgpu::TexelCopyBufferLayout { bytes_per_row, ..Default::default() };
            queue.write_texture(self.images[image as usize].texture().as_image_copy(), bytes, layout, extent(size));
        };
        let upload = self.uploader.prepare(signal, [target.width(), target.height()]);
        queue.write_buffer(&self.uniforms, 0, upload.uniforms.bytes());
        write(Image::Picture, upload.picture, Image::Picture.size());
        if let Some(mask) = upload.mask {
            write(Image::Mask, mask.bytes(), mask.size());
        }

        let window = target.create_view(&wgpu::TextureViewDescriptor::default());
        let mut encoder = device.create_command_encoder(&wgpu::CommandEncoderDescriptor::default());
        for (index, (pass, (pipeline, bindings))) in (0..).zip(PASSES.iter().zip(&self.passes)) {
            let mut drawing = encoder.begin_render_pass(&wgpu::RenderPassDescriptor {
                label: Some(pass.name),
                color_attachments: &[Some(wgpu::RenderPassColorAttachment {
                    view: pass.target.map_or(&window, |image| &self.images[image as usize]),
                    depth_slice: None,
                    resolve_target: None,
                    ops: wgpu::Operations::default(),
                })],
                timestamp_writes: timestamps.map(|query_set| wgpu::RenderPassTimestampWrites {
                    query_set,
                    beginning_of_pass_write_index: Some(2 * index),
                    end_of_pass_write_index: Some(2 * index + 1),
                }),
                ..Default::default()
            });
            drawing.set_pipeline(pipeline);
            drawing.set_bind_group(0, bindings, &[]);
            drawing.draw(0..3, 0..1);
        }
        queue.submit([encoder.finish()]);
    }
}

fn format_of(image: Image) -> wgpu::TextureFormat {
    match image.format() {
        Format::Rg8 => wgpu::TextureFormat::Rg8Unorm,
        Format::Rgba8 => wgpu::TextureFormat::Rgba8Unorm,
        Format::Srgba8 => wgpu::TextureFormat::Rgba8UnormSrgb,
    }
}

fn layout_of(device: &wgpu::Device, pass: &Pass) -> wgpu::BindGroupLayout {
    let entry = |binding| wgpu::BindGroupLayoutEntry {
        binding,
        visibility: wgpu::ShaderStages::FRAGMENT,
        ty: match binding {
            0 => wgpu::BindingType::Buffer {
                ty: wgpu::BufferBindingType::Uniform,
                has_dynamic_offset: false,
                min_binding_size: wgpu::BufferSize::new(size_of::<Uniforms>() as u64),
            },
            1 => wgpu::BindingType::Sampler(wgpu::SamplerBindingType::Filtering),
            _ => wgpu::BindingType::Texture {
                sample_type: wgpu::TextureSampleType::Float { filterable: true },
                view_dimension: wgpu::TextureViewDimension::D2,
                multisampled: false,
            },
        },
        count: None,
    };
    let entries: Vec<_> = (0..FIRST_INPUT + pass.inputs.len() as u32).map(entry).collect();
    device.create_bind_group_layout(&wgpu::BindGroupLayoutDescriptor { label: Some(pass.name), entries: &entries })
}

fn pipeline_of(
    device: &wgpu::Device,
    pass: &Pass,
    layout: &wgpu::BindGroupLayout,
    window_format: wgpu::TextureFormat,
) -> wgpu::RenderPipeline {
    let label = Some(pass.name);
    let module = &device.create_shader_module(wgpu::ShaderModuleDescriptor {
        label,
        source: wgpu::ShaderSource::Wgsl(pass.source.into()),
    });
    let layout = wgpu::PipelineLayoutDescriptor { label, bind_group_layouts: &[Some(layout)], immediate_size: 0 };
    let options = wgpu::PipelineCompilationOptions::default;
    device.create_render_pipeline(&wgpu::RenderPipelineDescriptor {
        label,
        layout: Some(&device.create_pipeline_layout(&layout)),
        vertex: wgpu::VertexState { module, entry_point: Some(VERTEX), compilation_options: options(), buffers: &[] },
        fragment: Some(wgpu::FragmentState {
            module,
            entry_point: Some(FRAGMENT),
            compilation_options: options(),
            targets: &[Some(pass.target.map_or(window_format, format_of).into())],
        }),
        primitive: wgpu::PrimitiveState::default(),
        depth_stencil: None,
        multisample: wgpu::MultisampleState::default(),
        multiview_mask: None,
        cache: None,
    })
}
