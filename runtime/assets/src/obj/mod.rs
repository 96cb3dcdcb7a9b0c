//! Wavefront OBJ, with MTL materials and vertex colours. Each object or group becomes a node.

mod mtl;
mod text;

use std::collections::{BTreeMap, HashMap};
use std::rc::Rc;

use earcut::Earcut;
use glam::{Vec2, Vec3};
use polywob_model::{Geometry, MOST_VERTICES, ModelBuilder, ModelData, ModelError, Node};
use text::{Statement, excerpt, statements};

use crate::error::{AssetError, Result};
use crate::import::Import;
use crate::srgb::byte;

/// The most corners of one face. Cutting a face into triangles can take the square of this in time.
const MOST_CORNERS: usize = 1024;

/// The most objects and materials, counting a material again for each object that uses it.
const MOST_GROUPS: usize = 32_768;

const LONGEST_NAME: usize = 1024;

/// Statements that say nothing about how a mesh looks here.
const IGNORED: [&str; 11] =
    ["vp", "mg", "usemap", "maplib", "bevel", "c_interp", "d_interp", "lod", "shadow_obj", "trace_obj", "vc"];

/// A corner of a face, as indices into the file's lists.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Corner {
    position: usize,
    uv: Option<usize>,
    normal: Normal,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Normal {
    Given(usize),
    /// The mean of the faces around the position that are in this smoothing group.
    Smooth(u32),
    /// The face's own, in steps of 1/1024.
    Flat([i16; 3]),
}

/// The faces of one object that have one material.
#[derive(Default)]
struct Group {
    corners: Vec<Corner>,
    numbers: HashMap<Corner, u32>,
    triangles: Vec<[u32; 3]>,
    lines: Vec<[u32; 2]>,
}

#[derive(Default)]
struct Obj {
    positions: Vec<Vec3>,
    /// As long as `positions`.
    colors: Vec<Option<Vec3>>,
    uvs: Vec<Vec2>,
    normals: Vec<Vec3>,
    smooth_normals: HashMap<(usize, u32), Vec3>,
    materials: BTreeMap<String, mtl::Material>,
    /// Each group with its object's and its material's name, in order of first use.
    groups: Vec<(Rc<str>, Rc<str>, Group)>,
    group_numbers: HashMap<(Rc<str>, Rc<str>), usize>,
    corner_count: usize,
    // What the statements so far have chosen.
    object: Rc<str>,
    has_objects: bool,
    material: Rc<str>,
    group: Option<usize>,
    smoothing: u32,
}

pub fn import(import: &mut Import, bytes: &[u8]) -> Result<ModelData> {
    let (path, options) = (import.path, import.options);
    let mut obj = Obj::default();
    let mut libraries = Vec::new();
    statements(path, bytes, |statement| {
        if statement.keyword == "mtllib" {
            return obj.read_libraries(import, statement.rest, &mut libraries);
        }
        obj.read(statement)?;
        let largest = [obj.positions.len(), obj.uvs.len(), obj.normals.len(), obj.corner_count / 3];
        if largest.iter().any(|&count| count > MOST_VERTICES * 2) || obj.groups.len() > MOST_GROUPS {
            return Err(ModelError::too_large(path).into());
        }
        Ok(())
    })?;
    if obj.groups.is_empty() {
        return Err(AssetError::unsupported(path, "it has no faces", "export it again with a mesh selected"));
    }

    let (mut nodes, mut node_numbers) = (Vec::new(), HashMap::new());
    for (object, ..) in &obj.groups {
        node_numbers.entry(object).or_insert_with(|| {
            nodes.push(Node { name: if object.is_empty() { "mesh" } else { object }.to_owned(), ..Node::default() });
            nodes.len() - 1
        });
    }
    // Colours run to 1, or in some exporters' files to 255.
    let full_color = if obj.colors.iter().flatten().any(|color| color.max_element() > 2.0) { 255.0 } else { 1.0 };
    let mut builder = ModelBuilder::new(path, nodes, Vec::new(), Vec::new(), options.scale)?;
    for (object, name, group) in &obj.groups {
        let (node, material) = (node_numbers[object], obj.materials.get(&**name).cloned().unwrap_or_default());
        let subdivide = options.subdivide.map(|longest| (longest, options.scale));
        let shape = builder.shape(obj.geometry(group, &material, full_color), node, subdivide)?;
        let mut look = material.look(import)?;
        look.unlit |= group.triangles.is_empty();
        builder.add_part(node, &shape, None, (!name.is_empty()).then(|| name.clone()), look)?;
    }
    Ok(builder.finish())
}

impl Obj {
    /// `names` is one file, whose name may have spaces in it, or several.
    fn read_libraries(&mut self, import: &mut Import, names: &str, done: &mut Vec<String>) -> Result<()> {
        let (path, names) = (import.path, names.trim_matches('"'));
        let several = names.split_whitespace().all(|name| import.exists(path, name)) && !import.exists(path, names);
        for name in if several { names.split_whitespace().collect() } else { vec![names] } {
            let (file, bytes) = import.read(path, name)?;
            if !done.iter().any(|other| other == file.as_str()) {
                mtl::read(&file, &bytes, &mut self.materials)?;
                done.push(file.to_string());
            }
        }
        Ok(())
    }

    fn read(&mut self, statement: &Statement) -> Result<()> {
        match statement.keyword {
            "v" => {
                let ([x, y, z, r, g, b], count) = statement.numbers(3)?;
                self.positions.push(Vec3::new(x, y, z));
                self.colors.push((count == 6).then_some(Vec3::new(r, g, b)));
            }
            "vt" => self.uvs.push(statement.numbers(1)?.0.into()),
            "vn" => self.normals.push(statement.numbers(3)?.0.into()),
            "f" => self.face(statement)?,
            "l" | "p" => {
                let ends = self.corners(statement, 1)?;
                let (ends, lines) = (self.number(&ends), &mut self.group().lines);
                if statement.keyword == "p" {
                    lines.extend(ends.iter().map(|&point| [point; 2]));
                } else {
                    lines.extend(ends.windows(2).map(|pair| [pair[0], pair[1]]));
                }
            }
            "o" | "g" | "usemtl" if statement.rest.len() > LONGEST_NAME => {
                return Err(statement.error(format_args!("a name can be {LONGEST_NAME} bytes long at most")));
            }
            // Where a file has objects, its groups are only parts of them.
            "g" if self.has_objects => {}
            "o" | "g" => {
                self.has_objects = statement.keyword == "o";
                (self.object, self.group) = (statement.rest.into(), None);
            }
            "usemtl" => (self.material, self.group) = (statement.rest.into(), None),
            "s" => self.smoothing = statement.rest.parse().unwrap_or(u32::from(statement.rest == "on")),
            "cstype" | "curv" | "surf" => {
                return Err(statement.error("curves are not supported; convert them to a mesh"));
            }
            keyword if IGNORED.contains(&keyword) => {}
            keyword => {
                let problem =
                    format!("\"{}\" is not part of OBJ; remove the line, or start it with #", excerpt(keyword));
                return Err(statement.error(problem));
            }
        }
        Ok(())
    }

    fn corners(&mut self, statement: &Statement, least: usize) -> Result<Vec<Corner>> {
        let resolve = |text: &str, count: usize, keyword: &str| {
            let number: i64 = text.parse().map_err(|_| {
                statement.error(format_args!("\"{}\" is not an index; write corners like 3/2/1", excerpt(text)))
            })?;
            let index = usize::try_from(if number < 0 { count as i64 + number } else { number - 1 });
            index.ok().filter(|&index| index < count).ok_or_else(|| {
                statement.error(format_args!("there is no `{keyword}` {number}: {count} come before this line"))
            })
        };
        let corner = |word: &str| {
            let mut parts = word.splitn(3, '/');
            let position = resolve(parts.next().unwrap_or_default(), self.positions.len(), "v")?;
            let mut optional = |count, keyword| {
                parts.next().filter(|part| !part.is_empty()).map(|part| resolve(part, count, keyword)).transpose()
            };
            let (uv, normal) = (optional(self.uvs.len(), "vt")?, optional(self.normals.len(), "vn")?);
            Ok(Corner { position, uv, normal: normal.map_or(Normal::Flat([0; 3]), Normal::Given) })
        };
        let corners: Vec<_> = statement.words().take(MOST_CORNERS + 1).map(corner).collect::<Result<_>>()?;
        if !(least..=MOST_CORNERS).contains(&corners.len()) {
            return Err(
                statement.error(format_args!("`{}` needs {least} to {MOST_CORNERS} corners", statement.keyword))
            );
        }
        self.corner_count += corners.len();
        Ok(corners)
    }

    fn face(&mut self, statement: &Statement) -> Result<()> {
        let mut corners = self.corners(statement, 3)?;
        let points: Vec<_> = corners.iter().map(|corner| self.positions[corner.position]).collect();
        let normal: Vec3 = points.windows(2).map(|pair| (pair[0] - points[0]).cross(pair[1] - points[0])).sum();
        for corner in corners.iter_mut().filter(|corner| !matches!(corner.normal, Normal::Given(_))) {
            corner.normal = if self.smoothing == 0 {
                Normal::Flat(normal.normalize_or_zero().to_array().map(|axis| (axis * 1024.0).round() as i16))
            } else {
                *self.smooth_normals.entry((corner.position, self.smoothing)).or_default() += normal;
                Normal::Smooth(self.smoothing)
            };
        }
        let numbers = self.number(&corners);
        let triangles = triangulate(&points, normal).into_iter().map(|triangle| triangle.map(|corner| numbers[corner]));
        self.group().triangles.extend(triangles);
        Ok(())
    }

    fn group(&mut self) -> &mut Group {
        let number = *self.group.get_or_insert_with(|| {
            *self.group_numbers.entry((self.object.clone(), self.material.clone())).or_insert_with(|| {
                self.groups.push((self.object.clone(), self.material.clone(), Group::default()));
                self.groups.len() - 1
            })
        });
        &mut self.groups[number].2
    }

    /// Each corner's vertex in the current group.
    fn number(&mut self, corners: &[Corner]) -> Vec<u32> {
        let group = self.group();
        let number = |&corner: &Corner| {
            *group.numbers.entry(corner).or_insert_with(|| {
                group.corners.push(corner);
                group.corners.len() as u32 - 1
            })
        };
        corners.iter().map(number).collect()
    }

    fn geometry(&self, group: &Group, material: &mtl::Material, full_color: f32) -> Geometry {
        let mut geometry =
            Geometry { triangles: group.triangles.clone(), lines: group.lines.clone(), ..Geometry::default() };
        for &Corner { position, uv, normal } in &group.corners {
            geometry.positions.push(self.positions[position]);
            geometry.normals.push(match normal {
                Normal::Given(index) => self.normals[index],
                Normal::Smooth(smoothing) => self.smooth_normals[&(position, smoothing)],
                Normal::Flat(steps) => Vec3::from_array(steps.map(f32::from)),
            });
            let uv = material.uv_transform.transform_point2(uv.map_or(Vec2::ZERO, |index| self.uvs[index]));
            geometry.uvs.push(Vec2::new(uv.x, 1.0 - uv.y));
            let color = self.colors[position].map_or(Vec3::ONE, |color| color / full_color);
            geometry.colors.push(color.extend(1.0).to_array().map(byte));
        }
        geometry
    }
}

/// Cuts a face into triangles that turn the same way as it does: a fan, unless it has a dent.
fn triangulate(points: &[Vec3], normal: Vec3) -> Vec<[usize; 3]> {
    let turn = |[a, b, c]: [usize; 3]| (points[b] - points[a]).cross(points[c] - points[a]).dot(normal);
    let fan: Vec<_> = (2..points.len()).map(|corner| [0, corner - 1, corner]).collect();
    if fan.len() == 1 || !normal.length_squared().is_normal() || fan.iter().all(|&triangle| turn(triangle) > 0.0) {
        return fan;
    }
    let (across, up) = normal.normalize().any_orthonormal_pair();
    let flat = points.iter().map(|&point| [across, up].map(|axis| axis.as_dvec3().dot(point.as_dvec3())));
    let mut indices: Vec<usize> = Vec::new();
    Earcut::new().earcut(flat, &[], &mut indices);
    indices.as_chunks().0.iter().map(|&[a, b, c]| if turn([a, b, c]) < 0.0 { [a, c, b] } else { [a, b, c] }).collect()
}
