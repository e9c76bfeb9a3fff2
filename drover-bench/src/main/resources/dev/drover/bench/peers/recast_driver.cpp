// Bakes a mesh with Recast for the benchmarks. It speaks native floats on its standard streams:
//   in:  cell size, radius, height, step, slope in degrees, the number of triangles, then their corners with y up
//   out: the least milliseconds of several bakes, then Detour's navigation mesh as bytes.
#include <recastnavigation/DetourAlloc.h>
#include <recastnavigation/DetourNavMeshBuilder.h>
#include <recastnavigation/Recast.h>

#include <algorithm>
#include <chrono>
#include <cmath>
#include <cstdio>
#include <cstdlib>
#include <numeric>
#include <vector>

namespace {

constexpr int kBakes = 5;
constexpr int kCornersOfPolygon = 6;

struct Settings {
  float cellSize, radius, height, step, slope, triangles;
};

void require(bool holds, const char* what) {
  if (!holds) {
    std::fprintf(stderr, "recast driver: cannot %s\n", what);
    std::exit(1);
  }
}

std::vector<unsigned char> toDetour(const Settings& body, rcPolyMesh& polygons, const rcPolyMeshDetail& detail) {
  std::fill_n(polygons.flags, polygons.npolys, 1);
  dtNavMeshCreateParams mesh = {};
  mesh.verts = polygons.verts;
  mesh.vertCount = polygons.nverts;
  mesh.polys = polygons.polys;
  mesh.polyAreas = polygons.areas;
  mesh.polyFlags = polygons.flags;
  mesh.polyCount = polygons.npolys;
  mesh.nvp = polygons.nvp;
  mesh.detailMeshes = detail.meshes;
  mesh.detailVerts = detail.verts;
  mesh.detailVertsCount = detail.nverts;
  mesh.detailTris = detail.tris;
  mesh.detailTriCount = detail.ntris;
  mesh.walkableHeight = body.height;
  mesh.walkableRadius = body.radius;
  mesh.walkableClimb = body.step;
  rcVcopy(mesh.bmin, polygons.bmin);
  rcVcopy(mesh.bmax, polygons.bmax);
  mesh.cs = polygons.cs;
  mesh.ch = polygons.ch;
  mesh.buildBvTree = true;
  unsigned char* data = nullptr;
  int size = 0;
  require(dtCreateNavMeshData(&mesh, &data, &size), "make the navigation mesh");
  std::vector<unsigned char> bytes(data, data + size);
  dtFree(data);
  return bytes;
}

// The steps and the defaults of the demo's solo mesh, with cells half as high as they are wide.
std::vector<unsigned char> bake(const Settings& body, const std::vector<float>& corners) {
  rcContext context(false);
  const int count = static_cast<int>(body.triangles);
  const float cell = body.cellSize, layer = cell / 2;
  const int height = static_cast<int>(std::ceil(body.height / layer));
  const int step = static_cast<int>(body.step / layer + 0.001f);
  std::vector<int> indices(3 * count);
  std::iota(indices.begin(), indices.end(), 0);
  float low[3], high[3];
  int columns, rows;
  rcCalcBounds(corners.data(), 3 * count, low, high);
  rcCalcGridSize(low, high, cell, &columns, &rows);

  rcHeightfield* spans = rcAllocHeightfield();
  std::vector<unsigned char> areas(count);
  require(rcCreateHeightfield(&context, *spans, columns, rows, low, high, cell, layer), "make the heightfield");
  rcMarkWalkableTriangles(&context, body.slope, corners.data(), 3 * count, indices.data(), count, areas.data());
  require(rcRasterizeTriangles(&context, corners.data(), areas.data(), count, *spans, step), "rasterize");
  rcFilterLowHangingWalkableObstacles(&context, step, *spans);
  rcFilterLedgeSpans(&context, height, step, *spans);
  rcFilterWalkableLowHeightSpans(&context, height, *spans);

  rcCompactHeightfield* floors = rcAllocCompactHeightfield();
  rcContourSet* contours = rcAllocContourSet();
  rcPolyMesh* polygons = rcAllocPolyMesh();
  rcPolyMeshDetail* detail = rcAllocPolyMeshDetail();
  require(rcBuildCompactHeightfield(&context, height, step, *spans, *floors) &&
              rcErodeWalkableArea(&context, static_cast<int>(std::ceil(body.radius / cell)), *floors) &&
              rcBuildDistanceField(&context, *floors) && rcBuildRegions(&context, *floors, 0, 8 * 8, 20 * 20) &&
              rcBuildContours(&context, *floors, 1.3f, static_cast<int>(12 / cell), *contours) &&
              rcBuildPolyMesh(&context, *contours, kCornersOfPolygon, *polygons) &&
              rcBuildPolyMeshDetail(&context, *polygons, *floors, 6 * cell, layer, *detail),
          "build the polygons");
  std::vector<unsigned char> bytes = toDetour(body, *polygons, *detail);
  rcFreeHeightField(spans);
  rcFreeCompactHeightfield(floors);
  rcFreeContourSet(contours);
  rcFreePolyMesh(polygons);
  rcFreePolyMeshDetail(detail);
  return bytes;
}

}  // namespace

int main() {
  Settings body;
  require(std::fread(&body, sizeof body, 1, stdin) == 1, "read the settings");
  std::vector<float> corners(9 * static_cast<size_t>(body.triangles));
  require(std::fread(corners.data(), sizeof(float), corners.size(), stdin) == corners.size(), "read the mesh");
  std::vector<unsigned char> bytes;
  float least = INFINITY;
  for (int round = 0; round < kBakes; round++) {
    const auto start = std::chrono::steady_clock::now();
    bytes = bake(body, corners);
    least = std::min(least, std::chrono::duration<float, std::milli>(std::chrono::steady_clock::now() - start).count());
  }
  std::fwrite(&least, sizeof least, 1, stdout);
  std::fwrite(bytes.data(), 1, bytes.size(), stdout);
}
