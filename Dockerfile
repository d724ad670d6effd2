FROM python:3.11-slim AS build
WORKDIR /source
COPY . .
RUN python -m venv /app && /app/bin/pip install --no-cache-dir --constraint requirements/run.txt .

FROM python:3.11-slim
RUN useradd --create-home levata && install -d -m 700 -o levata /data
COPY --from=build /app /app
ENV PATH=/app/bin:$PATH LEVATA_DATA=/data
USER levata
VOLUME /data
EXPOSE 8000
HEALTHCHECK CMD ["python", "-c", "from urllib.request import urlopen; urlopen('http://127.0.0.1:8000/healthz')"]
CMD ["levata", "serve", "--host", "0.0.0.0"]
